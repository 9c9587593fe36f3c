import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setImmediate as turn } from 'node:timers/promises'
import { unzip, type UnzipFileFilter, Zip, ZipDeflate, ZipPassThrough } from 'fflate'
import { z } from 'zod'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import { codeOf } from './faults'

const BACKUP_VERSION = 1
export const MAX_BACKUP_MEGABYTES = 1000

const MAX_BYTES = MAX_BACKUP_MEGABYTES * 1024 * 1024
const TOO_LARGE = say('venue.refusal.backupTooLarge', { max: MAX_BACKUP_MEGABYTES })
const SLICE = 64 * 1024
const MANIFEST = 'next-round-backup.json'
const manifestSchema = z.object({ version: z.number(), files: z.record(z.string(), z.string()) })

/** Named one by one, since `--data` may hold other things too. Tokens and logs stay on their laptop. */
const VENUES_OWN =
  /^((settings|venue|league|templates|sound|phones|buzzers)\.json|nights|decks|pictures|audio)$/
const HARDLY_SHRINKS = /\.(png|jpg|webp|wav)$/i

const digest = (content: Uint8Array) => createHash('sha256').update(content).digest('hex')

function venuesOwn(data: string): string[] {
  return fs.readdirSync(data).filter((name) => VENUES_OWN.test(name))
}

function staysInside(name: string): boolean {
  const parts = name.split('/')
  return VENUES_OWN.test(parts[0] ?? '') && parts.every((part) => !/^\.{0,2}$|[\\:\0]/.test(part))
}

function filesUnder(data: string, name: string): string[] {
  // A whole folder may be a link to a larger disk. Links further down could lead anywhere.
  const look = name.includes('/') ? fs.lstatSync : fs.statSync
  const stats = look(path.join(data, name), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.isFile() ? [name] : []
  return fs.readdirSync(path.join(data, name)).flatMap((child) => filesUnder(data, `${name}/${child}`))
}

/** Null if the file was removed while the backup was being made. */
function contentOf(file: string): Promise<Buffer | null> {
  return fs.promises.readFile(file).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return null
    throw error
  })
}

/** In slices, with presses answered in between. The library's own way starts a thread for every file. */
async function pack(archive: Zip, name: string, content: Uint8Array): Promise<void> {
  const entry = HARDLY_SHRINKS.test(name) ? new ZipPassThrough(name) : new ZipDeflate(name)
  archive.add(entry)
  for (let at = 0; at < content.length; at += SLICE) {
    entry.push(content.subarray(at, at + SLICE))
    await turn()
  }
  entry.push(new Uint8Array(), true)
}

/** A zip file, with a checksum of every file in its manifest. It holds nothing that a restore would refuse. */
export async function makeBackup(data: string): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  const archive = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  const files: Record<string, string> = {}
  let room = MAX_BYTES
  const add = (name: string, content: Buffer) => {
    if ((room -= content.length) < 0) throw new Refused(TOO_LARGE)
    return pack(archive, name, content)
  }
  for (const name of venuesOwn(data).flatMap((top) => filesUnder(data, top))) {
    const content = staysInside(name) && (await contentOf(path.join(data, name)))
    if (!content) continue
    await add(name, content)
    files[name] = digest(content)
  }
  await add(MANIFEST, Buffer.from(JSON.stringify({ version: BACKUP_VERSION, files })))
  archive.end()
  return Buffer.concat(chunks)
}

/** One file at a time, for the same reason as in `pack`. */
function unpack(backup: Uint8Array, wanted: string): Promise<Uint8Array | undefined> {
  let room = MAX_BYTES
  const filter: UnzipFileFilter = ({ name, originalSize }) => (room -= originalSize) >= 0 && name === wanted
  return new Promise((resolve, reject) => {
    unzip(backup, { filter }, (error, files) => {
      if (room < 0) reject(new Refused(TOO_LARGE))
      else if (error) reject(new Refused(say('venue.refusal.notBackup')))
      else resolve(Object.values(files)[0])
    })
  })
}

function manifestIn(file: Uint8Array | undefined): z.infer<typeof manifestSchema> {
  let content: unknown
  try {
    content = JSON.parse(Buffer.from(file ?? []).toString())
  } catch {
    throw new Refused(say('venue.refusal.notBackup'))
  }
  const version = manifestSchema.pick({ version: true }).safeParse(content).data?.version ?? 0
  if (version > BACKUP_VERSION) throw new Refused(say('venue.refusal.newerBackup'))
  const manifest = manifestSchema.safeParse(content).data
  if (!manifest) throw new Refused(say('venue.refusal.notBackup'))
  return manifest
}

/** Unpacks a backup beside the venue's files, and has `tryOut` open it. Nothing of the venue's is touched. */
export async function prepareRestore(
  data: string,
  backup: Uint8Array,
  tryOut: (folder: string) => void,
): Promise<void> {
  const manifest = manifestIn(await unpack(backup, MANIFEST))
  const folder = fs.mkdtempSync(path.join(data, 'restore-trial-'))
  try {
    for (const [name, sum] of Object.entries(manifest.files)) {
      const content = await unpack(backup, name)
      if (!content || digest(content) !== sum || !staysInside(name)) {
        throw new Refused(say('venue.refusal.damagedBackup', { file: name }))
      }
      await fs.promises.mkdir(path.dirname(path.join(folder, name)), { recursive: true })
      await fs.promises.writeFile(path.join(folder, name), content)
    }
    tryOut(folder)
    fs.renameSync(folder, path.join(data, 'restore-ready'))
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
  }
}

/** Sets the venue's files aside and moves a prepared backup in. After a power cut it goes on where it was. */
export function finishRestore(data: string): void {
  const [ready, moving] = [path.join(data, 'restore-ready'), path.join(data, 'restore-moving')]
  if (fs.existsSync(ready)) {
    const aside = path.join(data, `before-restore-${Date.now()}`)
    fs.mkdirSync(aside, { recursive: true })
    for (const name of venuesOwn(data)) fs.renameSync(path.join(data, name), path.join(aside, name))
    fs.renameSync(ready, moving)
  }
  if (!fs.existsSync(moving)) return
  for (const name of fs.readdirSync(moving)) fs.renameSync(path.join(moving, name), path.join(data, name))
  fs.rmdirSync(moving)
}

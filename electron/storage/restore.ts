import fs from 'node:fs'
import path from 'node:path'
import { unzip, type UnzipFileFilter } from 'fflate'
import type { z } from 'zod'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import {
  BACKUP_VERSION,
  digest,
  MANIFEST,
  manifestSchema,
  MAX_BYTES,
  staysInside,
  TOO_LARGE,
  venuesOwn,
} from './backup-format'

/** One file at a time, since the library starts a thread for each. */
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

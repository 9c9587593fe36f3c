import fs from 'node:fs'
import path from 'node:path'
import { setImmediate as turn } from 'node:timers/promises'
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate'
import { Refused } from '../games/prompt'
import {
  BACKUP_VERSION,
  digest,
  MANIFEST,
  MAX_BYTES,
  staysInside,
  TOO_LARGE,
  venuesOwn,
} from './backup-format'
import { codeOf } from './faults'

const SLICE = 64 * 1024
const HARDLY_SHRINKS = /\.(png|jpg|webp|wav)$/i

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

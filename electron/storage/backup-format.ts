import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { z } from 'zod'
import { say } from '../games/message'

export const BACKUP_VERSION = 1
export const MAX_BACKUP_MEGABYTES = 1000

export const MAX_BYTES = MAX_BACKUP_MEGABYTES * 1024 * 1024
export const TOO_LARGE = say('venue.refusal.backupTooLarge', { max: MAX_BACKUP_MEGABYTES })
export const MANIFEST = 'next-round-backup.json'
export const manifestSchema = z.object({ version: z.number(), files: z.record(z.string(), z.string()) })

/** Named one by one, since `--data` may hold other things too. Tokens and logs stay on their laptop. */
const VENUES_OWN =
  /^((settings|venue|league|templates|sound|phones|buzzers)\.json|nights|decks|pictures|audio)$/

export const digest = (content: Uint8Array) => createHash('sha256').update(content).digest('hex')

export function venuesOwn(data: string): string[] {
  return fs.readdirSync(data).filter((name) => VENUES_OWN.test(name))
}

export function staysInside(name: string): boolean {
  const parts = name.split('/')
  return VENUES_OWN.test(parts[0] ?? '') && parts.every((part) => !/^\.{0,2}$|[\\:\0]/.test(part))
}

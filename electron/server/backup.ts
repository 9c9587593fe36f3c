import express, { Router } from 'express'
import { readFolder } from '../folder'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Host } from '../host/host'
import { makeBackup } from '../storage/backup'
import { MAX_BACKUP_MEGABYTES } from '../storage/backup-format'
import { prepareRestore } from '../storage/restore'
import { CannotStart, causeOf, codeOf } from '../storage/faults'

function tryOut(folder: string): void {
  readFolder(folder, 'short').nights.resume()
}

/** `restart` opens the data folder anew, which is when a prepared backup takes its place. */
export function backupRoutes(host: Host, data: string, restart: () => void): Router {
  const upload = express.raw({ type: () => true, limit: MAX_BACKUP_MEGABYTES * 1024 * 1024 })
  return Router()
    .get('/', async (_, response) => {
      await host.settled()
      // The latest steps would be missing from it.
      if (host.rig.saveFault) throw new Refused(say('refusal.notSaved', { cause: host.rig.saveFault }))
      response.attachment('next-round-backup.zip').send(await makeBackup(data))
    })
    .put('/', upload, async (request, response) => {
      try {
        await prepareRestore(data, Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0), tryOut)
      } catch (error) {
        if (error instanceof CannotStart) throw new Refused(say('venue.refusal.newerBackup'))
        throw codeOf(error) ? new Refused(say('refusal.notSaved', { cause: causeOf(error) })) : error
      }
      response.once('close', restart).json({ restored: true })
    })
}

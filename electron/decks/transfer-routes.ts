import express, { type Response, Router } from 'express'
import { z } from 'zod'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import { oneLine } from '../games/text'
import type { Host } from '../host/host'
import { checked } from '../server/checked'
import { MAX_COLUMNS } from './layout'
import { formatOf, type Library } from './library'
import { HEADER_WITHIN, MAX_MEGABYTES, MEGABYTE, TOO_LARGE } from './sheet'
import { Transfer } from './transfer'
import type { ImportLine } from './view-types'

const MAX_NAME_LENGTH = 60

const place = (most: number) => z.number().int().min(0).max(most)
const CHOICES = z.object({
  sheet: z.number().int().min(0).optional(),
  header: place(HEADER_WITHIN).nullable().optional(),
  mapping: z.record(z.string(), z.array(place(MAX_COLUMNS)).max(MAX_COLUMNS)).optional(),
})

const IMPORT = z.object({
  name: z.string().transform(oneLine).pipe(z.string().min(1).max(MAX_NAME_LENGTH)).optional(),
  choices: z
    .string()
    .transform((text): unknown => {
      try {
        return JSON.parse(text)
      } catch {
        return text
      }
    })
    .pipe(CHOICES)
    .default({}),
})

const EXPORT = z.object({ type: z.enum(['csv', 'xlsx']).default('csv') })

/** Work stops when its page has gone, or the app closes. */
function whileAwaited(response: Response): AbortSignal {
  const controller = new AbortController()
  response.on('close', () => controller.abort())
  return controller.signal
}

export function transferRoutes(library: Library, host: Host, logError: (error: unknown) => void): Router {
  const transfer = new Transfer(library)
  const limit = MAX_MEGABYTES * MEGABYTE
  return Router()
    .use('/:format/import', ({ headers }, _, next) => {
      if (Number(headers['content-length']) > limit) throw new Refused(TOO_LARGE)
      next()
    })
    .post('/:format/import', express.raw({ limit, type: () => true }), async (request, response) => {
      const { format } = request.params
      formatOf(format)
      const { name, choices } = checked(request.query, IMPORT)
      const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0)
      const signal = whileAwaited(response)
      const send = (line: ImportLine) => void response.write(`${JSON.stringify(line)}\n`)
      response.type('application/x-ndjson')
      try {
        send(
          await transfer.import({ format, bytes, choices }, name, signal, (progress) => send({ progress })),
        )
        if (name) host.touch()
      } catch (error) {
        if (signal.aborted) return
        if (!(error instanceof Refused)) logError(error)
        send({ failed: error instanceof Refused ? error.reason : say('decks.refusal.failed') })
      }
      response.end()
    })
    .get('/:format/decks/:id/export', async ({ params, query }, response) => {
      const { type } = checked(query, EXPORT)
      const signal = whileAwaited(response)
      try {
        const file = await transfer.export(library.deck(params.format, params.id), type, signal)
        response.type(type).end(file)
      } catch (error) {
        if (!signal.aborted) throw error
      }
    })
}

/// <reference types="electron-vite/node" />
import { randomUUID } from 'node:crypto'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import { codeOf } from '../storage/faults'
import { type Deck, type Filed, original } from './deck'
import type { FileType } from './export'
import type { ExportJob, Imported, ImportJob } from './jobs'
import { type Library, NOT_SAVED } from './library'
import { batches, paced } from './pace'
import type { Progress } from './rows'
import type { ImportReport } from './view-types'
import type { WorkerMessage } from './worker'

/** A file that needs more than this ends its worker, and the night goes on. */
const HEAP_MEGABYTES = 1536

/** Imports and exports, one at a time, each on a thread of its own so that no press waits for it. */
export class Transfer {
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly library: Library) {}

  /** Reads a file. Given a name, it also keeps the good cards as a new deck. */
  async import(
    job: Omit<ImportJob, 'store'>,
    name: string | undefined,
    signal: AbortSignal,
    progress: Progress,
  ): Promise<{ report: ImportReport; deck?: string }> {
    if (name === undefined) return { report: (await this.run<Imported>(job, signal, progress)).report }
    const { library } = this
    const id = randomUUID()
    try {
      const { report, filed, cause } = await this.run<Imported>(
        { ...job, store: { folder: library.folder, id } },
        signal,
        progress,
      )
      if (cause) throw new Refused(say(NOT_SAVED, { cause }))
      if (!filed.length) throw new Refused(report.faults.first[0]?.message ?? say('deck.fault.empty'))
      const entries = await paced(filed, (batch) =>
        (JSON.parse(new TextDecoder().decode(batch)) as Filed[]).map((each) => original(each)),
      )
      await library.adopt(job.format, id, name, entries, signal)
      return { report, deck: id }
    } catch (error) {
      library.discard(id)
      throw error
    }
  }

  /** The cards that are switched on, with the venue's changes. */
  async export({ record, entries }: Deck, type: FileType, signal: AbortSignal): Promise<Uint8Array> {
    const cards = await paced(batches(entries), (batch) => [
      JSON.stringify(batch.flatMap(({ on, card }) => (on ? card : []))),
    ])
    return this.run({ format: record.format, cards, type }, signal)
  }

  private run<Result>(job: ImportJob | ExportJob, signal: AbortSignal, progress?: Progress): Promise<Result> {
    const result = this.queue.then(() => onWorker<Result>(job, signal, progress))
    this.queue = result.catch(() => undefined)
    return result
  }
}

async function onWorker<Result>(
  workerData: object,
  signal: AbortSignal,
  progress?: Progress,
): Promise<Result> {
  const { default: createWorker } = await import('./worker?nodeWorker')
  signal.throwIfAborted()
  const worker = createWorker({ workerData, resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } })
  try {
    return await new Promise<Result>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(new Error('Nobody waits for the result')))
      worker.on('message', (message: WorkerMessage<Result>) =>
        'result' in message ? resolve(message.result) : progress?.(message.progress),
      )
      worker.on('error', (error) =>
        reject(
          codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new Refused(say('decks.refusal.memory')) : error,
        ),
      )
    })
  } finally {
    await worker.terminate()
  }
}

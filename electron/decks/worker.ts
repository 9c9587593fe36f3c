import { parentPort, workerData } from 'node:worker_threads'
import { type ExportJob, type ImportJob, runExport, runImport } from './jobs'

export type WorkerMessage<Result> = { progress: number } | { result: Result }

const job = workerData as ImportJob | ExportJob
const post = (message: WorkerMessage<unknown>, moved?: ArrayBuffer[]) =>
  parentPort?.postMessage(message, moved)

async function run(): Promise<void> {
  if (!('bytes' in job)) return post({ result: await runExport(job) })
  const result = await runImport(job, (progress) => post({ progress }))
  post(
    { result },
    result.filed.map(({ buffer }) => buffer),
  )
}

void run()

import { enablePatches } from 'immer'
import { runnerImport } from 'vite'
import { inRoot } from '../../../scripts/prepare.mjs'
import { dealHossa, LONG_GAME, playUntil, serve } from '../host.mjs'
import { interleaved, median, sum, timed } from '../samples.mjs'
import { compared } from '../table.mjs'

const SIZES = [20_000, 2000]
const TIMED_STEPS = 500

export async function run() {
  const hosts = await Promise.all(SIZES.map(() => serve(...LONG_GAME)))
  for (const [index, host] of hosts.entries()) await playUntil(host, SIZES[index] - TIMED_STEPS)
  // Games differ in what a step costs, so both go on from the same point.
  for (const host of hosts) await dealHossa(host)
  const stages = await Promise.all(hosts.map((host) => host.stage()))
  const steps = await interleaved(
    { rounds: TIMED_STEPS },
    ...stages.map(
      ({ press }) =>
        () =>
          timed(press),
    ),
  )

  // In this process, since starting one would cost more than restoring the short night.
  enablePatches()
  const { readJournal } = (await runnerImport(inRoot('electron/storage/journal-format.ts'))).module
  const restoring = (journal) => async () => {
    const took = await timed(() => {
      const { session, bytes } = readJournal(journal.file, journal.bytes)
      if (!session || bytes !== journal.bytes.length) throw new Error('The night did not come back whole.')
    })
    return (1000 * took) / journal.steps
  }
  const restores = await interleaved(
    { warmUp: 1, rounds: 9 },
    ...hosts.map((host) => restoring(host.journal())),
  )
  return [
    compared('A step at 20,000 steps, mean', 'ms', ...steps.map((side) => sum(side) / side.length), 1.25),
    compared('A restore of 20,000 steps, per step', 'µs', ...restores.map(median), 1.25),
  ]
}

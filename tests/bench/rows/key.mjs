import { openBare, openOurs, using } from '../desktop.mjs'
import { LONG_GAME } from '../host.mjs'
import { interleaved, median, percentile, repeated } from '../samples.mjs'
import { amount, compared } from '../table.mjs'

const WARM_UP = 6
const PRESSES = 60
/** Ours drops a key that follows a ruling within 250 ms, as a bounce. */
const PAUSE = { ours: 260, bare: 60 }

const pressing =
  (pause) =>
  async ({ probe }) => {
    let count = 0
    // The pauses differ, so that keys fall on every moment of a frame.
    const presses = await repeated(WARM_UP + PRESSES, () => probe('key', pause + ((count++ * 7) % 17)))
    return presses.slice(WARM_UP)
  }

export async function run() {
  const sides = await interleaved(
    { rounds: 2 },
    () => using(openOurs(LONG_GAME), pressing(PAUSE.ours)),
    () => using(openBare('word'), pressing(PAUSE.bare)),
    () => using(openBare('motion#painted'), pressing(PAUSE.ours)),
  )
  const { frame } = sides[0][0]
  const waits = sides.map((side) => side.map(({ pressedAt, shownAt }) => shownAt - pressedAt))
  const targets = [50, 99].map((rank) => {
    const [ours, bare] = waits.map((side) => percentile(side, rank))
    const line = compared(`Clicker key to the frame that shows it, p${rank}`, 'ms', ours, bare, 1.5)
    return { ...line, target: `${line.target}, or one frame more`, met: line.met || ours <= bare + frame }
  })
  const untilChanged = sides.map((side) => side.map(({ pressedAt, changedAt }) => changedAt - pressedAt))
  const aside = (what, ours, bare) => ({
    what,
    ours: amount(median(ours), 'ms'),
    baseline: amount(median(bare), 'ms'),
  })
  return [
    ...targets,
    aside('Of that, until the page has changed, p50', untilChanged[0], untilChanged[1]),
    aside('Beside a bare page that paints and moves three boxes, p50', waits[0], waits[2]),
  ]
}

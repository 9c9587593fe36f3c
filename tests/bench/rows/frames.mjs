import { openBare, openOurs, using } from '../desktop.mjs'
import { LONG_GAME } from '../host.mjs'
import { interleaved, sum } from '../samples.mjs'
import { amount } from '../table.mjs'

const GAP = 750
const MOST_POINTS_MORE = 5

async function play({ probe }) {
  await probe('frames', 3, GAP)
  const counts = await probe('frames', 9, GAP)
  if (!counts.moved) throw new Error('The keys did not reach the page, so nothing moved.')
  return counts
}

function percentDropped(runs) {
  const [drawn, due] = ['drawn', 'due'].map((count) => sum(runs.map((each) => each[count])))
  return Math.max(0, 100 * (1 - drawn / due))
}

export async function run() {
  const sides = await interleaved(
    { rounds: 2 },
    () => using(openOurs(LONG_GAME), play),
    () => using(openBare('motion'), play),
    () => using(openBare('motion#painted'), play),
    () => using(openOurs([...LONG_GAME, '--force-prefers-reduced-motion']), play),
  )
  const [ours, bare, painted, still] = sides.map(percentDropped)
  return [
    {
      what: 'Frames dropped while cards are dealt and points fly',
      ours: amount(ours, '%'),
      baseline: amount(bare, '%'),
      ratio: `${ours < bare ? '' : '+'}${(ours - bare).toFixed(1)} points`,
      target: `under ${MOST_POINTS_MORE} points more`,
      met: ours - bare < MOST_POINTS_MORE,
    },
    { what: 'Beside the same boxes, painted', ours: amount(ours, '%'), baseline: amount(painted, '%') },
    { what: 'Ours where the system asks for reduced motion', ours: amount(still, '%') },
  ]
}

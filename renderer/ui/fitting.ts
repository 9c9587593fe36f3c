/** What is tried in turn before type gets too small: the narrow face, then breaks inside words. */
const SQUEEZES = ['none', 'narrow', 'long-words', 'any-word'] as const
export const SMALLEST = 8
/** Type within this share of the largest that fits looks no different, and is found sooner. */
const NEAR_ENOUGH = 0.025

export interface Setting {
  size: number
  squeeze: (typeof SQUEEZES)[number]
}

/**
 * Yields settings to try, and returns the best. It is answered with the factor by which the words could
 * grow in their box as they are wrapped, so anything under 1 does not fit.
 */
export function* searchFit(largest: number, legible: number): Generator<Setting, Setting, number> {
  let squeeze: Setting['squeeze'] = 'none'
  const room = yield { size: largest, squeeze }
  if (room >= 1) return { size: largest, squeeze }

  let [good, bad] = [Math.floor(largest * room), largest]
  if (good < legible || (yield { size: good, squeeze }) < 1) {
    good = SMALLEST
    for (squeeze of SQUEEZES) {
      if ((yield { size: legible, squeeze }) < 1) continue
      good = Math.min(legible, largest)
      break
    }
    // A broken word is a last resort, and no way to larger type.
    bad = Math.min(largest, squeeze.includes('word') ? legible * 1.25 : Infinity) + 1
  } else {
    // A single line grows evenly, so there the first guess is the answer.
    const size = good + slack(good)
    if (size >= bad || (yield { size, squeeze }) < 1) return { size: good, squeeze }
    good = size
  }
  while (bad - good > slack(good)) {
    const size = Math.floor((good + bad) / 2)
    if ((yield { size, squeeze }) >= 1) good = size
    else bad = size
  }
  return { size: good, squeeze }
}

function slack(size: number): number {
  return Math.max(1, Math.floor(size * NEAR_ENOUGH))
}

export interface Fitting {
  search: ReturnType<typeof searchFit>
  apply(setting: Setting): void
  room(): number
  done(): void
}

const waiting = new Map<object, () => Fitting | null>()

/** All texts that wait are tried in step, since each measurement after a change lays the page out. */
export function fitSoon(text: object, begin: () => Fitting | null): void {
  if (!waiting.size) queueMicrotask(fitAll)
  waiting.set(text, begin)
}

function fitAll(): void {
  const all = [...waiting.values()].flatMap((begin) => begin() ?? [])
  waiting.clear()
  let steps = all.map((fitting) => ({ fitting, next: fitting.search.next() }))
  while (steps.length) {
    for (const { fitting, next } of steps) fitting.apply(next.value)
    steps = steps.flatMap(({ fitting, next }) =>
      next.done ? [] : { fitting, next: fitting.search.next(fitting.room()) },
    )
  }
  for (const fitting of all) fitting.done()
}

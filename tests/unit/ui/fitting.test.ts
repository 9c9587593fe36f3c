import fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchFit, SMALLEST } from '../../../renderer/ui/fitting'

/** Runs the search on a text that fits up to these sizes, by how it is squeezed. */
function fit(largest, legible, most, understated = 1) {
  const search = searchFit(largest, legible)
  let tries = 0
  for (let next = search.next(); ; tries++) {
    if (next.done) return { ...next.value, tries }
    const room = most[next.value.squeeze] / next.value.size
    // Wrapped words may have far more room than their present lines suggest.
    next = search.next(room < 1 ? room * understated : room)
  }
}

test('a text that fits is measured once', () => {
  expect(fit(72, 32, { none: 90 })).toEqual({ size: 72, squeeze: 'none', tries: 1 })
})

test('a single line that is too long is settled in three measurements', () => {
  expect(fit(300, 32, { none: 150 })).toEqual({ size: 150, squeeze: 'none', tries: 3 })
})

test('the narrow face comes before illegible type, and a broken word only after that', () => {
  expect(fit(72, 32, { none: 30, narrow: 38 })).toMatchObject({ size: 38, squeeze: 'narrow' })
  const broken = fit(72, 32, { none: 20, narrow: 25, 'long-words': 60 })
  expect(broken).toMatchObject({ size: 40, squeeze: 'long-words' })
})

test('the size that is found fits, and is within a few percent of the largest that does', () => {
  const size = fc.integer({ min: SMALLEST, max: 400 })
  const share = fc.double({ min: 0.1, max: 1, noNaN: true })
  fc.assert(
    fc.property(size, size, share, (largest, most, understated) => {
      const found = fit(largest, SMALLEST, { none: most }, understated)
      const best = Math.min(largest, most)
      expect(found.size).toBeLessThanOrEqual(best)
      expect(found.size).toBeGreaterThanOrEqual(best * 0.97)
    }),
    { seed: 1 },
  )
})

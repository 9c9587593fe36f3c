import type { Plan, TableId } from './plan'
import type { Night, Result } from './state'

/** By place in a game. Every table of a side gets them, and nobody who played goes without. */
export const NIGHT_POINTS = [10, 7, 5, 4, 3, 2, 1, 1]

export interface Standing {
  table: TableId
  points: number
  /** The night points from the latest game. */
  latest: number
  wins: number
  place: number
}

function compare(a: number[], b: number[]): number {
  return a.map((value, index) => (b[index] ?? 0) - value).find(Boolean) ?? 0
}

function byTables({ placings }: Result): boolean {
  return placings.some(({ tables }) => tables)
}

/** Whether tables have finished a game tonight. */
export function hasRanking({ results }: Night): boolean {
  return results.some(byTables)
}

export function hasPlayed({ results }: Night, table: TableId): boolean {
  return results.some(({ placings }) => placings.some(({ tables }) => tables?.includes(table)))
}

/** Level on points, the table with more wins is ahead, then more second places, and so on. */
export function standingsOf(night: Night, plan: Plan): Standing[] {
  const games = night.results.filter(byTables)
  const ranked = plan.tables.filter(({ id, here }) => here || hasPlayed(night, id))
  const rows = ranked.map(({ id }) => {
    const places = games.map(
      ({ placings }) => placings.find(({ tables }) => tables?.includes(id))?.place ?? 0,
    )
    const earned = places.map((place) => NIGHT_POINTS[place - 1] ?? 0)
    const points = earned.reduce((sum, each) => sum + each, 0)
    const counts = NIGHT_POINTS.map((_, index) => places.filter((place) => place === index + 1).length)
    const merit = [points, ...counts, id === night.tieBreakWinner ? 1 : 0]
    return { table: id, points, latest: earned.at(-1) ?? 0, wins: counts[0] ?? 0, merit }
  })
  return rows
    .map(({ merit, ...row }) => ({
      ...row,
      place: 1 + rows.filter((other) => compare(other.merit, merit) < 0).length,
    }))
    .sort((a, b) => a.place - b.place)
}

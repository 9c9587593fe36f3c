import { z } from 'zod'
import type { Session } from '../host/session'
import { nameOf } from '../night/names'
import { standingsOf } from '../night/standings'

const nightRecord = z.object({
  /** When the night began. It is also what tells one night from another. */
  at: z.number(),
  standings: z.array(z.object({ name: z.string(), place: z.number(), points: z.number(), wins: z.number() })),
})

export type NightRecord = z.infer<typeof nightRecord>

export const LEAGUE = {
  name: 'league.json',
  version: 1,
  schema: z.object({
    nights: z.array(nightRecord).default([]),
    /** A table that was once called `from` now counts as `into`. */
    merges: z.array(z.object({ from: z.string(), into: z.string() })).default([]),
    /** Each later season begins after the night with this `at`. */
    seasonsAfter: z.array(z.number()).default([]),
  }),
}

export type League = z.infer<typeof LEAGUE.schema>

/** What a night adds to the league: nothing until its ceremony is over, and nothing for a rehearsal. */
export function recordOf({ state, plan, names, openedAt }: Session): NightRecord | null {
  if (!state.night.finished || plan.rehearsal) return null
  // A remembered table that never came has no points, and has not played this night.
  const standings = standingsOf(state.night, plan).filter(({ points }) => points > 0)
  return {
    at: openedAt,
    standings: standings.map(({ table, place, points, wins }) => ({
      name: nameOf(names, table),
      place,
      points,
      wins,
    })),
  }
}

/** Whether nothing that a record is made of has changed. A change always replaces its part of the session. */
export function sameRecord(a: Session, b: Session): boolean {
  return (
    a.state.night === b.state.night && a.plan === b.plan && a.names === b.names && a.openedAt === b.openedAt
  )
}

import { folded } from '../games/text'
import { type Language, tableNameIn } from '../night/names'
import type { League, NightRecord } from './record'

export interface LeagueRow {
  name: string
  place: number
  points: number
  nightsWon: number
  gamesWon: number
  history: { at: number; place: number; points: number }[]
}

export interface Season {
  /** Counted from 1. */
  number: number
  nights: number
  rows: LeagueRow[]
  records: { id: 'bestNight' | 'nightsWon' | 'streak' | 'nights'; names: string[]; value: number }[]
}

/** Case, accents, punctuation and the language never make another table. Other misspellings need a merge. */
export function tableKey(name: string): string {
  return folded(tableNameIn('en', name))
}

export function mergedName({ merges }: League, name: string): string {
  return merges.reduce((now, { from, into }) => (tableKey(now) === tableKey(from) ? into : now), name)
}

function rowsOf(league: League, nights: NightRecord[], language: Language): LeagueRow[] {
  const tables = new Map<string, Omit<LeagueRow, 'place'>>()
  for (const { at, standings } of nights) {
    for (const { name: given, place, points, wins } of standings) {
      const name = tableNameIn(language, mergedName(league, given))
      const row = tables.get(tableKey(name)) ?? { name, points: 0, nightsWon: 0, gamesWon: 0, history: [] }
      // Two names of one night that were merged count once, with the better result, which comes first.
      if (row.history.at(-1)?.at === at) continue
      tables.set(tableKey(name), {
        name,
        points: row.points + points,
        nightsWon: row.nightsWon + (place === 1 ? 1 : 0),
        gamesWon: row.gamesWon + wins,
        history: [...row.history, { at, place, points }],
      })
    }
  }
  const rows = [...tables.values()]
  return rows
    .map((row) => {
      const ahead = rows.filter((other) => (other.points - row.points || other.nightsWon - row.nightsWon) > 0)
      return { ...row, place: ahead.length + 1 }
    })
    .sort((a, b) => a.place - b.place)
}

function longestStreak({ history }: LeagueRow, nights: NightRecord[]): number {
  let run = 0
  const runs = nights.map(
    (night) => (run = history.some(({ at, place }) => at === night.at && place === 1) ? run + 1 : 0),
  )
  return Math.max(0, ...runs)
}

function recordsOf(rows: LeagueRow[], nights: NightRecord[]): Season['records'] {
  const record = (id: Season['records'][number]['id'], measure: (row: LeagueRow) => number) => {
    const value = Math.max(0, ...rows.map(measure))
    return { id, value, names: rows.filter((row) => measure(row) === value).map(({ name }) => name) }
  }
  return [
    record('bestNight', ({ history }) => Math.max(...history.map(({ points }) => points))),
    record('nightsWon', ({ nightsWon }) => nightsWon),
    record('streak', (row) => longestStreak(row, nights)),
    record('nights', ({ history }) => history.length),
  ].filter(({ value }) => value > 0)
}

export function seasonOf(
  league: League,
  language: Language,
  number = league.seasonsAfter.length + 1,
): Season {
  const [after = -Infinity, until = Infinity] = [
    league.seasonsAfter[number - 2],
    league.seasonsAfter[number - 1],
  ]
  const nights = league.nights.filter(({ at }) => at > after && at <= until)
  const rows = rowsOf(league, nights, language)
  return { number, nights: nights.length, rows, records: recordsOf(rows, nights) }
}

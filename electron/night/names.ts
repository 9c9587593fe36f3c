import { type PersonId, say } from '../games/message'
import { Refused, requireText } from '../games/prompt'
import { type Seat, seatsListed } from '../games/seats'
import type { Plan } from './plan'
import { isTeam } from './seating'
import { seatsOf } from './setup'
import type { State } from './state'

/** Only the names that were given. They are stored beside the state, and undo leaves them alone. */
export type Names = Record<PersonId, string>

export const MAX_NAME_LENGTH = 20

export const LANGUAGES = ['en', 'de'] as const

export type Language = (typeof LANGUAGES)[number]

const asTeam = (name: string) => `Team ${name}`

const DEFAULTS = {
  en: {
    player: 'Player',
    table: 'Table',
    teams: [
      'Tap Room',
      'Back Row',
      'Bar Flies',
      'Snug Life',
      'Last Orders',
      'Top Shelf',
      'Night Owls',
      'Regulars',
    ],
    sides: ['Ace', 'King', 'Queen', 'Jack', 'Joker', 'Heart', 'Spade', 'Club'].map(asTeam),
  },
  de: {
    player: 'Gast',
    table: 'Tisch',
    teams: [
      'Stammtisch',
      'Tresen',
      'Eckbank',
      'Zapfhahn',
      'Letzte Runde',
      'Bierdeckel',
      'Nachteulen',
      'Absacker',
    ],
    sides: ['Trumpf', 'König', 'Dame', 'Bube', 'Joker', 'Herz', 'Pik', 'Karo'].map(asTeam),
  },
}

/** An id is a letter for its kind and a number. A guest's id begins with their table's. */
export function nameOf(names: Names, id: PersonId, language: Language = 'en'): string {
  const given = names[id]
  if (given) return given
  const [, table, guest] = /^(r\d+)p(\d+)$/.exec(id) ?? []
  if (table && guest) return `${nameOf(names, table, language)} #${guest}`
  const number = Number(id.slice(1))
  const words = DEFAULTS[language]
  if (id.startsWith('r')) return `${words.table} ${number}`
  const known = id.startsWith('s') ? words.sides : isTeam(id) ? words.teams : null
  return known ? (known[number - 1] ?? `Team ${number}`) : `${words.player} ${number}`
}

/** A numbered table's name in this language, whichever it was written in. Other names stay as they are. */
export function tableNameIn(language: Language, name: string): string {
  const [, word, number] = /^(\S+) (\d+)$/.exec(name) ?? []
  const numbered = LANGUAGES.some((other) => DEFAULTS[other].table === word)
  return numbered ? `${DEFAULTS[language].table} ${number}` : name
}

/** Like `nameOf`, but a team's unnamed player is called by the team and their turn in it, as at a table. */
export function namer(
  { names, state, plan }: { names: Names; state: State; plan: Plan },
  language?: Language,
): (id: PersonId) => string {
  const { setup } = state.night
  const seats = state.game?.seats ?? (setup && !setup.lineUp ? seatsOf(setup, plan) : [])
  const teams = seats.filter(({ id }) => isTeam(id))
  return (id) => {
    const team = names[id] ? undefined : teams.find(({ players }) => players.includes(id))
    if (!team) return nameOf(names, id, language)
    return `${nameOf(names, team.id, language)} #${team.players.indexOf(id) + 1}`
  }
}

/** Checks a new name against the others on the stage, since two desks with one name cannot be told apart. */
export function requireName(value: unknown, others: readonly string[]): string {
  const name = requireText(value, MAX_NAME_LENGTH)
  if (others.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throw new Refused(say('refusal.nameTaken', { name }))
  }
  return name
}

/** The seats that have a desk: those of the game, or of the one that is being set up. */
export function seatsShown({ night, game }: State, plan: Plan): Seat[] {
  if (night.screen === 'setup' && night.setup) return seatsOf(night.setup, plan)
  return game ? seatsListed(game) : []
}

/** Those whom a new name for `person` must differ from. Two tables may each have an Alex. */
export function namesakesOf(person: PersonId, state: State, plan: Plan): PersonId[] | undefined {
  const seats = seatsShown(state, plan)
  const groups = [
    plan.tables.map(({ id }) => id),
    ...plan.tables.map(({ players }) => players),
    seats.map(({ id }) => id),
    ...seats.map(({ players }) => players),
  ]
  return groups.find((group) => group.includes(person))?.filter((id) => id !== person)
}

import type { ClockName, Clocks } from './clock'
import type { DeckFormat } from './deck-format'
import type { Message, Param } from './message'
import type { CardId, Staleness } from './piles'
import type { Actor, Audience, Prompt, SeatAudience, Step } from './prompt'
import type { Lucky } from './random'
import type { Seat, SeatId } from './seats'

/** A value of `--game`. */
export type GameId = string

export type LengthUnit = 'laps' | 'cards' | 'rounds' | 'points' | 'minutes'

/** A game ends at the first of these that is reached. With none, it runs to its natural end. */
export type Length = Partial<Record<LengthUnit, number>>

export type Options = Record<string, string | number>

/** What the state of every game holds. It is plain JSON: the journal stores it. */
export interface GameState<Card extends object = object, Chosen extends Options = Options> extends Lucky {
  id: GameId
  seats: Seat[]
  cards: Card[]
  clocks: Clocks
  length: Length
  options: Chosen
  /** Set by the rules to send the night to the podium. */
  over: boolean
}

/** The part of a game's state that the night lays out before the rules begin. */
export type Laid<State extends GameState> = Pick<State, keyof GameState>

/** What a game puts on a page. It is built from allowed fields, never by deleting from the state. */
export interface Scene<Arena = unknown> {
  /** The banner at the top left. */
  turn: { who: Param; doing: Message } | null
  /** The line under the game's name. */
  caption: Message
  /** The desks that are lit. */
  onTurn: SeatId[]
  /** The seat whose turn goes on afterwards, while the lit desks only interrupt it. */
  interrupted?: SeatId
  /** The desks that are struck out for now. */
  out: SeatId[]
  /** Whatever the game's own components draw. */
  arena: Arena
}

/** The moderator's crib on the console. */
export interface Hints {
  title: Message
  rows: { text: string; note: Message; struck?: boolean }[]
  tip: Message
}

/** What a game is told about its surroundings, once, as it starts. */
export interface StartContext {
  /** The cards of the title's `sideDecks`, by their ids. */
  sideDecks: Record<string, readonly object[]>
  /** Whether every seat has a phone in. */
  phones: boolean
}

/**
 * The contract between the host and one way to play. Everything here is pure: functions that return
 * nothing are handed an Immer draft, and the others only read.
 */
export interface Game<State extends GameState = GameState, Arena = unknown> {
  id: GameId

  seating: {
    min: number
    /** At most 8, which is as many places as earn night points, and 6 with `buzzers`. */
    max: number
    /** The fewest players on a seat. At 1, a seat is one player for as long as the seats suffice. */
    perSeat: number
    /** Seats are teams whatever the head count. */
    teams: boolean
    /** The number of seats to propose. Set-up clamps it to what is allowed. */
    suggest(heads: number): number
    /** The most sides that a line-up of tables proposes, where more would sit idle too long. */
    mostSides?: number
    /** A rough pace, from one seat's turn to the next seat's. */
    turnSeconds?: number
    /** A side's tables all take part in each of its turns, instead of one after another. */
    together?: boolean
  }

  /** House rules that set-up offers, each with its default first. */
  options: { [Name in keyof State['options']]: readonly State['options'][Name][] }

  lengths: {
    short(seats: number, options: State['options']): Length
    book(seats: number, options: State['options']): Length
    /** The numbers that the moderator can pick without typing, for each unit that makes sense. */
    own: Partial<Record<LengthUnit, readonly number[]>>
    estimateMinutes(length: Length, seats: number, options: State['options']): number
  }

  /** Points count the cards in a hand: the fewest win, and the moderator cannot correct them. */
  fewestWins?: boolean

  /** Seats race for a choice called `buzz`, and each is given a key for it. */
  buzzers?: boolean

  /** Adds the game's own state to `table`, which holds the whole deck, and deals the first turn. */
  start(table: Laid<State>, staleness: Staleness, step: Step, context: StartContext): State

  /** The moderator always has a prompt with a choice that needs no typing. A seat may have none. */
  prompt(game: State, actor: Actor): Prompt | null

  scene(game: State, audience: Audience): Scene<Arena>
  hints(game: State): Hints | null

  /** Who needs to see hidden cards now. The first without a phone gets the laptop, behind a cover. */
  onLaptop?(game: State): SeatAudience[]

  /** Called once a clock has been stopped at zero. */
  timeUp?(game: State, clock: ClockName, step: Step): void

  /** Moves on without reward or penalty. */
  skipTurn(game: State, step: Step): void

  /** Called once a seat's presence has changed. At least two seats are always in. */
  presenceChanged(game: State, seat: SeatId, step: Step): void

  /** The cards that the room has seen, which later games deal last. */
  cardsSeen(game: State): CardId[]
}

/** One box on the shelf: a deck and the ways to play with it. */
export interface Title {
  /** The name of its folders, and the first part of its messages' keys. */
  id: string
  /** Its place in the lobby. */
  order: number
  deck: DeckFormat
  /** Further lists that a venue can edit, by an id that begins with the title's. */
  sideDecks?: Record<string, DeckFormat>
  games: readonly [Game, ...Game[]]
  suggest(heads: number): GameId
  /** A sudden-death task for tables that end the night level. */
  tieBreak?(cards: readonly object[], randomBelow: (bound: number) => number): Message | undefined
}

import type { ClockName } from '../games/clock'
import type { Cue } from '../games/cues'
import type { GameId, Hints, Options, Scene } from '../games/game'
import type { Message, PersonId } from '../games/message'
import type { Announcement, Input, Offer, SeatAudience } from '../games/prompt'
import type { Presence, SeatId } from '../games/seats'
import type { Language, Names } from '../night/names'
import type { Plan } from '../night/plan'
import type { Placing, Screen, SetupPage } from '../night/state'
import type { Pause } from './keeper'
import type { NightView } from './night-view'
import type { Rig } from './rig'

export interface ChoiceView extends Offer {
  kind: 'play' | 'input' | 'menu'
  input?: Input
  idle?: boolean
}

export interface PromptView {
  id: string
  ask: Message
  /** -1 while the highlight is on a choice that this audience may not see. */
  highlighted: number
  choices: ChoiceView[]
  fields: ChoiceView[]
}

export interface ScoreView {
  id: SeatId
  name: string
  points: number
  presence: Presence
  players: PersonId[]
  /** On a night with a roster: this side's tables, and those of them that are up. */
  tables: PersonId[]
  up: PersonId[]
  /** The key that buzzes for this seat, in games that have a buzzer. */
  buzzKey: string | null
}

export interface ClockView {
  total: number
  left: number
  running: boolean
}

export interface Banner {
  /** Changes with each banner, so that a page shows each once. */
  id: number
  tone: 'ruling' | 'undo' | 'refusal'
  lines: Announcement[]
}

export interface SetupView {
  page: SetupPage['name']
  settings: { id: string; name: Message; value: Message }[]
  minutes: number
  /** With the family switch on, how many cards are left to deal. */
  familyCards: number | null
}

/** What every audience is told. */
export interface CommonView<Arena = unknown> {
  screen: Screen
  language: Language
  game: GameId | null
  title: string | null
  options: Options
  names: Names
  scores: ScoreView[]
  /** Points count the cards in a hand. */
  fewestWins: boolean
  clocks: Record<ClockName, ClockView | null>
  pause: Pause
  scene: Scene<Arena> | null
}

/** What features tell the stage, and so the whole room. Each declares its own part of this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Shared {}

/** The same for the console alone. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Confided {}

export interface StageView<Arena = unknown> extends CommonView<Arena> {
  shared: Partial<Shared>
  prompt: PromptView
  /** The id of the choice whose value is being typed on the console. */
  awaiting: string | null
  titles: { id: string; winners: SeatId[] }[]
  night: NightView
  setup: SetupView | null
  placings: Placing[]
  /** The page of the menu that is open, if the stage draws it. */
  overlay: 'main' | 'sides' | 'rules' | 'blank' | null
  banner: Banner | null
  warnings: Message[]
}

export interface SeatView<Arena = unknown> extends CommonView<Arena>, SeatAudience {
  prompt: PromptView | null
}

export interface LogView extends Announcement {
  at: number
  undone: boolean
  /** Undo would take this entry back. */
  latest: boolean
}

export interface ConsoleView<Arena = unknown> extends CommonView<Arena> {
  prompt: PromptView
  awaiting: string | null
  stage: StageView<Arena>
  confided: Partial<Confided>
  /** The hidden cards that the laptop shows for a seat. */
  laptopSeat: SeatView<Arena> | null
  /** Goes up when a press lifts their cover. */
  coversLifted: number
  hints: Hints | null
  log: LogView[]
  plan: Plan
  rig: Rig & { desktop: boolean }
}

export interface Sound {
  cue: Cue
  /** Semitones above the file's own pitch. */
  pitch?: number
}

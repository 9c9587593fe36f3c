import { applyPatches, freeze, type Patch } from 'immer'
import { type Message, type PersonId, say } from '../games/message'
import type { Announcement } from '../games/prompt'
import { MAX_SEED, randomBelow } from '../games/random'
import type { Command } from '../night/commands'
import type { Names } from '../night/names'
import { newPlan, type Plan } from '../night/plan'
import { newNight, type State } from '../night/state'

export const UNDO_DEPTH = 250
const LOG_LENGTH = 60

interface Stamp {
  /** The wall clock, for the log. */
  at: number
  /** Game time. */
  now: number
}

export type Opening = Stamp & { type: 'night'; snapshot: State; names: Names; plan: Plan }

export type StepLine = Stamp & {
  type: 'step'
  command: Command
  announcements: Announcement[]
  small: boolean
  closesQuestion: boolean
} & ({ patches: Patch[] } | { snapshot: State })

export type Line =
  | StepLine
  | (Stamp & { type: 'undo' | 'redo' | 'mark' })
  | (Stamp & { type: 'rename'; person: PersonId; name: string })
  /** `names` holds only those that changed with the plan. */
  | (Stamp & { type: 'plan'; plan: Plan; names: Names })

export interface Checkpoint {
  state: State
  now: number
  /** The ruling that lies between this state and the present. */
  ruling: number
  what: Message
}

export interface LogEntry extends Announcement {
  at: number
  ruling: number
  undone: boolean
}

/** All that the journal stands for. Play and restore both reach it through `fold`, so they cannot differ. */
export interface Session extends Stamp {
  state: State
  names: Names
  plan: Plan
  /** When the night began, by the wall clock. It tells one night from another. */
  openedAt: number
  /** When the latest game began. */
  startedAt: number
  /** Counts the questions that have closed. It is the id of the one that is open. */
  question: number
  /** Counts the rulings, of which one question can see several. */
  rulings: number
  past: Checkpoint[]
  future: Checkpoint[]
  log: LogEntry[]
}

export function openSession({ snapshot, names, plan, at, now }: Opening): Session {
  return {
    state: freeze(snapshot, true),
    names,
    plan,
    at,
    now,
    openedAt: at,
    startedAt: at,
    question: 1,
    rulings: 0,
    past: [],
    future: [],
    log: [],
  }
}

/** The next night keeps the names, the roster, the running order and which cards were seen. */
export function nightAfter(
  last: Session,
  seed = randomBelow({ luck: last.state.night.luck }, MAX_SEED),
): Opening {
  const { names, plan, state } = last
  const at = Math.max(Date.now(), last.openedAt + 1)
  return { type: 'night', at, now: 0, names, plan: newPlan(plan), snapshot: newNight(seed, state.night) }
}

function step(session: Session, line: StepLine): Session {
  const { announcements, at, now } = line
  const ruling = line.small ? (session.past.at(-1)?.ruling ?? 0) : session.rulings + 1
  const what = (announcements.find(({ quiet }) => !quiet) ?? announcements[0])?.message ?? say('log.lastStep')
  const checkpoint = { state: session.state, now, ruling, what }
  const entries = announcements.map((announcement) => ({ ...announcement, at, ruling, undone: false }))
  return {
    ...session,
    state: 'snapshot' in line ? freeze(line.snapshot, true) : applyPatches(session.state, line.patches),
    startedAt: 'snapshot' in line ? at : session.startedAt,
    question: session.question + (line.closesQuestion ? 1 : 0),
    rulings: Math.max(session.rulings, ruling),
    past: line.small ? session.past : [...session.past, checkpoint].slice(-UNDO_DEPTH),
    future: [],
    log: [...session.log, ...entries].slice(-LOG_LENGTH),
  }
}

/** Game time travels too, so a clock stands where it stood when the ruling was made. */
function travel(session: Session, from: 'past' | 'future', to: 'past' | 'future'): Session {
  const target = session[from].at(-1)
  if (!target) return session
  const undone = from === 'past'
  return {
    ...session,
    state: target.state,
    now: target.now,
    question: session.question + 1,
    [from]: session[from].slice(0, -1),
    [to]: [...session[to], { ...target, state: session.state, now: session.now }],
    log: session.log.map((entry) => (entry.ruling === target.ruling ? { ...entry, undone } : entry)),
  }
}

export function fold(before: Session, line: Line): Session {
  const session = { ...before, at: line.at, now: line.now }
  switch (line.type) {
    case 'step':
      return step(session, line)
    case 'undo':
      return travel(session, 'past', 'future')
    case 'redo':
      return travel(session, 'future', 'past')
    case 'rename':
      return { ...session, names: { ...session.names, [line.person]: line.name } }
    case 'plan':
      return { ...session, plan: line.plan, names: { ...session.names, ...line.names } }
    case 'mark':
      return session
  }
}

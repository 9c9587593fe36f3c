import { CLOCK_NAMES, type ClockName, isRunning, timeLeft } from '../games/clock'
import { type PersonId, say } from '../games/message'
import { Refused } from '../games/prompt'
import { isPlayedByTables } from '../games/seats'
import { applyCommand, type Command, type Outcome } from '../night/commands'
import { namer, namesakesOf, requireName } from '../night/names'
import { promptFor } from '../night/prompt'
import type { Arrangement } from '../night/roster'
import { clocksOf, gameInPlay, type State, type Supplies } from '../night/state'
import { presenceToFollow, seatOfTable } from '../night/tables-in-play'
import { GameTime } from './game-time'
import { type Checkpoint, fold, type Line, type Session } from './session'

/** `held` is the short stop while the moderator looks for a choice. It ends by itself and covers no card. */
export type Pause = 'paused' | 'held' | null

export interface KeeperEvents {
  line(line: Line): void
  step(command: Command, outcome: Outcome): void
  /** Another second is gone from the turn clock, which has this many left. */
  second(left: number): void
  stopped(): void
  failed(error: unknown): void
}

/** Keeps the session and its clocks. Every change passes through here, one at a time. */
export class Keeper {
  private readonly time: GameTime
  private stop: Pause = 'paused'
  private timer: NodeJS.Timeout | undefined

  constructor(
    public session: Session,
    readonly supplies: Supplies,
    private readonly events: KeeperEvents,
  ) {
    this.time = new GameTime(session.now)
    supplies.plan = session.plan
  }

  get state(): State {
    return this.session.state
  }

  get now(): number {
    return this.time.now
  }

  get pause(): Pause {
    return this.deadlines().length ? this.stop : null
  }

  /** Whether the rules have this clock running. A pause stops game time, and leaves the clock as it is. */
  ticking(clock?: ClockName): boolean {
    return this.deadlines().some(({ name }) => name === (clock ?? name))
  }

  setPause(pause: Pause): void {
    if (pause && !this.stop && this.ticking()) this.record({ type: 'mark', ...this.stamp() })
    this.stop = pause
    this.schedule()
  }

  /** Call this before anything else, so that a clock which has run out comes before a late press. */
  catchUp(): void {
    if (this.time.advance() === 'slept') return this.halt()
    // A stopped clock is overdue only if its rule threw, and that is not tried again at every look.
    if (this.stop) return
    for (const { name, deadline } of this.deadlines()) {
      if (deadline > this.now || !this.ticking(name)) continue
      try {
        this.run({ type: 'time-up', clock: name })
      } catch {
        return this.halt()
      }
    }
  }

  run(command: Command): Outcome {
    const { outcome, asksAnew } = this.attempt(command)
    const { state, patches, announcements, small, staysOpen } = outcome
    const started = gameInPlay(state) && (command.type === 'start' || !gameInPlay(this.state))
    this.record({
      type: 'step',
      ...this.stamp(),
      // The patches hold what came of a value. The value itself may be anything, even too deep to write.
      command: command.type === 'choose' ? { ...command, value: undefined } : command,
      announcements,
      small,
      closesQuestion: !staysOpen || asksAnew,
      ...(started ? { snapshot: state } : { patches }),
    })
    // A pause belongs to the clocks that it stopped.
    if (started || !this.ticking()) this.stop = null
    this.schedule()
    this.events.step(command, outcome)
    return outcome
  }

  travel(type: 'undo' | 'redo'): Checkpoint {
    const checkpoint = this.session[type === 'undo' ? 'past' : 'future'].at(-1)
    if (!checkpoint) throw new Refused(say(`refusal.${type}`))
    this.record({ type, ...this.stamp() })
    this.time.now = this.session.now
    this.stop = 'paused'
    this.schedule()
    return checkpoint
  }

  rename(person: PersonId, value: unknown): void {
    const others = namesakesOf(person, this.state, this.session.plan)?.map(
      namer(this.session, this.supplies.language),
    )
    if (!others) throw new Refused(say('refusal.nobodyCalled', { id: person }))
    this.record({ type: 'rename', ...this.stamp(), person, name: requireName(value, others) })
  }

  /** Changes the roster or the running order. A game that is played by tables follows the roster. */
  arrange({ plan, names }: Arrangement): void {
    const before = this.session
    const changed = Object.entries(names).filter(([id, name]) => before.names[id] !== name)
    this.record({ type: 'plan', ...this.stamp(), plan, names: Object.fromEntries(changed) })
    for (const { id, here } of plan.tables) {
      const game = gameInPlay(this.state)
      const same = here === !!before.plan.tables.find((table) => table.id === id)?.here
      if (same || !game || !isPlayedByTables(game)) continue
      const late = here && !seatOfTable(game, id)
      if (late || presenceToFollow(game, id, plan)) this.run({ type: 'follow-table', table: id })
    }
  }

  /** Goes on with another night, whose journal the caller has opened. */
  open(session: Session): void {
    this.session = session
    this.supplies.plan = session.plan
    this.time.now = session.now
    this.schedule()
  }

  private attempt(command: Command): { outcome: Outcome; asksAnew: boolean } {
    const ask = (state: State) => JSON.stringify(promptFor(state, 'moderator', this.supplies)?.ask)
    try {
      const outcome = applyCommand(this.state, command, this.now, this.supplies)
      // Asking also proves that the rules can go on from the new state, before it is kept.
      return { outcome, asksAnew: ask(outcome.state) !== ask(this.state) }
    } catch (error) {
      if (error instanceof Refused) throw error
      this.events.failed(error)
      throw new Refused(say('refusal.broken'))
    }
  }

  private stamp() {
    return { at: Date.now(), now: this.now }
  }

  private record(line: Line): void {
    this.session = fold(this.session, line)
    this.supplies.plan = this.session.plan
    this.events.line(line)
  }

  private deadlines(): { name: ClockName; deadline: number }[] {
    const clocks = clocksOf(this.state)
    return CLOCK_NAMES.flatMap((name) => {
      const clock = clocks?.[name]
      return isRunning(clock) ? { name, deadline: clock.deadline } : []
    })
  }

  private halt(): void {
    this.setPause('paused')
    this.events.stopped()
  }

  /** Wakes on the whole seconds of the first clock that runs, and at any deadline before that. */
  private schedule(): void {
    clearTimeout(this.timer)
    const waits = this.deadlines().map(({ deadline }) => Math.max(0, deadline - this.now))
    const [first] = waits
    this.time.flow(first !== undefined && !this.stop)
    if (first === undefined || this.stop) return
    this.timer = setTimeout(() => this.tick(), Math.min(first % 1000 || 1000, ...waits))
  }

  private tick(): void {
    const before = this.secondsLeft()
    this.catchUp()
    if (!this.stop && this.ticking()) this.record({ type: 'mark', ...this.stamp() })
    const left = this.secondsLeft()
    if (left && left < before) this.events.second(left)
    this.schedule()
  }

  private secondsLeft(): number {
    const clock = gameInPlay(this.state)?.clocks.turn
    return clock ? Math.ceil(timeLeft(clock, this.now) / 1000) : 0
  }
}

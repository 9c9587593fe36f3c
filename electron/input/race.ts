import { ranOut, timeLeft } from '../games/clock'
import { say } from '../games/message'
import { Refused, type SeatAudience } from '../games/prompt'
import { type Lucky, luckFrom, MAX_SEED, randomBelow } from '../games/random'
import { rulesOf } from '../games/registry'
import { type SeatId, seatsIn } from '../games/seats'
import type { Host } from '../host/host'
import { promptFor } from '../night/prompt'
import { gameInPlay } from '../night/state'
import { type Finisher, finishOf, SAMPLE, type TimedPress } from './finish'
import { Lockouts } from './lockouts'

/** The most milliseconds that a link is credited, and so the longest that a race waits. */
const MAX_CREDIT = 200
/** A buzz this far behind the winner's still gets its place in the order. */
const LISTED_WITHIN = 3000
const DELAY_REMEMBERED_FOR = 5 * 60_000

export interface Buzz extends SeatAudience {
  /** The link's one-way delay in milliseconds, as the host measured it. Never take it from the sender. */
  delay?: number
  /** The id of the question that the sender was shown. */
  prompt?: string
}

interface Result {
  /** The id of the question that was raced for. */
  prompt: string
  /** The question that followed, during which the order is shown. */
  during: string
  at: number
  racers: SeatId[]
  order: Finisher[]
}

function credit(delay = 0): number {
  return delay > 0 ? Math.min(delay, MAX_CREDIT) : 0
}

/** Decides who buzzed first, whatever they pressed. docs/buzzers.md states the rule. */
export class Race {
  readonly lockouts: Lockouts
  private readonly lucky: Lucky
  private readonly delaysSeen = new Map<SeatId, { delay: number; at: number }>()
  private delays = () =>
    [...this.delaysSeen.values()].flatMap(({ delay, at }) =>
      performance.now() - at < DELAY_REMEMBERED_FOR ? delay : [],
    )
  private shown = { question: '', at: 0 }
  private open: { question: string; presses: TimedPress[] } | null = null
  private result: Result | null = null
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly host: Host) {
    this.lockouts = new Lockouts(() => host.touch())
    this.lucky = { luck: luckFrom(randomBelow({ luck: host.keeper.state.night.luck }, MAX_SEED)) }
    host.subscribe(() => {
      if (this.shown.question !== this.question)
        this.shown = { question: this.question, at: performance.now() }
    })
  }

  /** The latest race, the winner first, for as long as the winner has the floor. */
  get order(): Finisher[] {
    return this.result?.during === this.question ? this.result.order : []
  }

  /** Names the one-way delays of the links that may still bring a buzz, in place of those seen lately. */
  expectDelays(delays: () => number[]): void {
    this.delays = delays
  }

  /** Throws `Refused` if the buzz cannot count. One that counts may still lose to a slower link's. */
  buzz(buzz: Buzz): void {
    this.host.keeper.catchUp()
    this.enter(buzz, performance.now())
    this.decideInTime()
  }

  /** Buttons that went down in one sample. They have nobody to answer to, so none is refused aloud. */
  buzzTogether(seats: SeatId[]): void {
    this.host.keeper.catchUp()
    const now = performance.now()
    for (const seat of seats) unlessRefused(() => this.enter({ seat }, now))
    this.decideInTime()
  }

  close(): void {
    clearTimeout(this.timer)
    this.lockouts.clear()
  }

  /** Question ids begin anew with each night. */
  private get question(): string {
    const { openedAt, question } = this.host.keeper.session
    return `${openedAt}.${question}`
  }

  private mayBuzz(actor: SeatAudience): boolean {
    const { state, supplies } = this.host.keeper
    return !!promptFor(state, actor, supplies)?.choices.some(({ id }) => id === 'buzz')
  }

  private racers(): SeatId[] {
    const game = gameInPlay(this.host.keeper.state)
    return game ? seatsIn(game).filter((seat) => this.mayBuzz({ seat })) : []
  }

  private enter({ seat, player, delay, prompt }: Buzz, now: number): void {
    const { keeper } = this.host
    const { question, result, shown } = this
    const game = gameInPlay(keeper.state)
    if (!game || !rulesOf(game.id).buzzers || !seatsIn(game).includes(seat)) throw refusal('noRace')
    if (delay) this.delaysSeen.set(seat, { delay, at: now })
    const press = { seat, player, at: now - credit(delay) }

    if (result?.during === question) {
      if ((prompt ?? result.prompt) === result.prompt) this.listLate(press, result)
      throw refusal('late')
    }
    if (prompt !== undefined && prompt !== String(keeper.session.question))
      throw new Refused(say('refusal.stale'))
    if (ranOut(game.clocks.turn)) throw refusal('timeUp')
    if (keeper.pause === 'paused' && keeper.ticking('turn')) throw new Refused(say('refusal.paused'))
    const offered = this.mayBuzz(press)
    if (!offered && this.racers().length) throw refusal('notYours')
    // A sender that names the question has seen it. Any other may have pressed before it was shown.
    if (!offered || (prompt === undefined && shown.question === question && press.at < shown.at)) {
      this.lockouts.lock(seat)
    }
    if (this.lockouts.seats.includes(seat)) throw refusal('early')

    if (this.open?.question !== question) this.open = { question, presses: [] }
    this.open.presses.push(press)
  }

  private listLate({ seat, at }: TimedPress, result: Result): void {
    const gap = Math.max(0, Math.round(at - result.at))
    const listed = result.order.some((finisher) => finisher.seat === seat)
    if (listed || gap > LISTED_WITHIN || !result.racers.includes(seat)) return
    result.order = [...result.order, { seat, gap, byLot: false }].sort((a, b) => a.gap - b.gap)
    this.host.touch()
  }

  /** Waits until an earlier press on the slowest link would have arrived, and no longer. */
  private decideInTime(): void {
    clearTimeout(this.timer)
    if (this.open?.question !== this.question) return
    const { keeper } = this.host
    const first = Math.min(...this.open.presses.map(({ at }) => at))
    const wait = first + Math.max(0, ...this.delays().map(credit)) - performance.now()
    if (wait < SAMPLE) return this.decide()
    this.timer = setTimeout(() => this.decide(), wait)
    // A buzz that came in time must not see the clock run out while it waits.
    const clock = gameInPlay(keeper.state)?.clocks.turn
    if (clock && !keeper.pause && timeLeft(clock, keeper.now) < 2 * MAX_CREDIT) keeper.setPause('held')
  }

  private decide(): void {
    const { open, host } = this
    this.open = null
    if (open?.question !== this.question) return
    const finish = finishOf(open.presses, this.lucky)
    const [winner] = finish
    if (!winner) return
    const prompt = String(host.keeper.session.question)
    const racers = this.racers()
    // The moderator may have paused the game during the wait.
    unlessRefused(() => {
      host.chooseAs({ seat: winner.seat, player: winner.player }, 'buzz', { prompt })
      const order = finish.map(({ seat, gap, byLot }) => ({ seat, gap, byLot }))
      this.result = { prompt, during: this.question, at: winner.at, racers, order }
    })
  }
}

function refusal(why: 'noRace' | 'late' | 'timeUp' | 'notYours' | 'early'): Refused {
  return new Refused(say(`buzzers.refusal.${why}`))
}

function unlessRefused(action: () => void): void {
  try {
    action()
  } catch (error) {
    if (!(error instanceof Refused)) throw error
  }
}

const races = new WeakMap<Host, Race>()

export function raceOf(host: Host): Race {
  const race = races.get(host) ?? new Race(host)
  races.set(host, race)
  return race
}

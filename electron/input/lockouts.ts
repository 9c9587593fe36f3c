import type { SeatId } from '../games/seats'

/** Long enough to lose the race, and short enough to win it if nobody else knows a song. */
const LOCKOUT = 1000

/** The seats that buzzed too early, each until a moment after its last such press. */
export class Lockouts {
  private readonly timers = new Map<SeatId, NodeJS.Timeout>()

  constructor(private readonly changed: () => void) {}

  get seats(): SeatId[] {
    return [...this.timers.keys()]
  }

  lock(seat: SeatId): void {
    const running = this.timers.get(seat)
    clearTimeout(running)
    const release = () => {
      this.timers.delete(seat)
      this.changed()
    }
    this.timers.set(seat, setTimeout(release, LOCKOUT).unref())
    if (!running) this.changed()
  }

  clear(): void {
    this.timers.forEach((timer) => clearTimeout(timer))
    this.timers.clear()
  }
}

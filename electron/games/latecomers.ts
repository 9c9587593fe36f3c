import type { GameState } from './game'
import { say, who } from './message'
import type { Step } from './prompt'
import { firstSeat, nextInLap, type SeatId } from './seats'

/** Lets in the seats that were added since the last lap, round or deal, and returns them. */
export function admitLatecomers(game: GameState, step: Step): SeatId[] {
  const latecomers = game.seats.filter((seat) => seat.presence === 'waiting')
  for (const seat of latecomers) {
    seat.presence = 'in'
    step.announce(say('log.joins', { seat: who(seat.id) }))
  }
  return latecomers.map((seat) => seat.id)
}

/** Returns the seat that follows `from`. After the last one a new lap begins, and latecomers join it. */
export function goRound(game: GameState & { lap: number }, from: SeatId, step: Step): SeatId {
  const neighbour = nextInLap(game, from)
  if (neighbour) return neighbour
  game.lap += 1
  admitLatecomers(game, step)
  return firstSeat(game)
}

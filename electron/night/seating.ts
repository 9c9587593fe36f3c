import type { Game, Title } from '../games/game'
import type { PersonId } from '../games/message'
import type { Seat } from '../games/seats'

export const MAX_HEADS = 200

export function playerId(index: number): PersonId {
  return `p${index + 1}`
}

function teamId(index: number): PersonId {
  return `t${index + 1}`
}

export function isTeam(id: PersonId): boolean {
  return id.startsWith('t')
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index)
}

export function fewestHeads({ seating }: Game): number {
  return seating.min * seating.perSeat
}

export function fewestHeadsFor(title: Title): number {
  return Math.min(...title.games.map(fewestHeads))
}

export function seatCounts({ seating }: Game, heads: number): number[] {
  return range(seating.min, Math.min(seating.max, Math.floor(heads / seating.perSeat)))
}

export function suggestedSeats(game: Game, heads: number): number {
  const most = seatCounts(game, heads).at(-1) ?? game.seating.min
  return Math.max(game.seating.min, Math.min(most, game.seating.suggest(heads)))
}

/** Splits any head count into seats: where there are more heads than seats, the seats are teams. */
export function seatEveryone(game: Game, heads: number, count: number): Seat[] {
  const teams = game.seating.teams || heads > count
  return range(0, count - 1).map((index) => ({
    id: teams ? teamId(index) : playerId(index),
    players: range(0, heads - 1)
      .filter((head) => head % count === index)
      .map(playerId),
    points: 0,
    presence: 'in',
  }))
}

export function latecomer(game: Game, seats: readonly Seat[]): Seat {
  const heads = seats.flatMap((seat) => seat.players).length
  return {
    id: seats.some((seat) => isTeam(seat.id)) ? teamId(seats.length) : playerId(heads),
    players: range(heads, heads + game.seating.perSeat - 1).map(playerId),
    points: 0,
    presence: 'waiting',
  }
}

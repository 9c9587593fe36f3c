import type { GameState } from '../games/game'
import { type PersonId, say, who } from '../games/message'
import type { Step } from '../games/prompt'
import { rulesOf } from '../games/registry'
import { isPlayedByTables, type Seat, type SeatId, seatOf, seatsIn, seatsListed } from '../games/seats'
import { seatForSide } from './line-up'
import { hasRoom, moderate, presenceChanges } from './moderation'
import { type Plan, type TableId, tableOf, tablesHere } from './plan'
import type { State } from './state'

export function seatOfTable(game: GameState, table: TableId): Seat | undefined {
  return seatsListed(game).find(({ tables }) => tables?.includes(table))
}

/** A guest who came after the game began is not among its players, but sits with their table. */
export function seatOfPlayer(seats: readonly Seat[], plan: Plan, player: PersonId): Seat | undefined {
  const table = tableOf(plan, player)?.id ?? ''
  return seats.find(({ players, tables }) => players.includes(player) || tables?.includes(table))
}

/** A late table gets a seat of its own where the others have one, and else joins the smallest side. */
function seatTable(game: GameState, table: TableId, plan: Plan, step: Step): void {
  const rules = rulesOf(game.id)
  const own = seatForSide(rules, [table], game.seats.length, plan)
  const alone = game.seats.every(({ tables }) => tables?.length === 1) && hasRoom(game)
  if (alone && !game.seats.some(({ id }) => id === own.id)) {
    game.seats.push({ ...own, presence: 'waiting' })
    step.announce(say('log.added', { seat: who(table) }), { cue: 'select' })
    return rules.presenceChanged(game, own.id, step)
  }
  const sides = seatsIn(game).map((id) => seatOf(game, id))
  const smallest = sides.reduce((best, side) => (side.players.length < best.players.length ? side : best))
  for (const seat of game.seats) seat.tables &&= seat.tables.filter((id) => id !== table)
  smallest.tables?.push(table)
  step.announce(say('night.log.joinsSide', { table: who(table), seat: who(smallest.id) }), { cue: 'select' })
}

/** A seat is away once all of its tables have left, and back as soon as one returns. */
export function presenceToFollow(game: GameState, table: TableId, plan: Plan) {
  const seat = seatOfTable(game, table)
  if (!seat) return undefined
  const anyHere = tablesHere(plan).some(({ id }) => seat.tables?.includes(id))
  const change = anyHere
    ? ('back' as const)
    : seat.presence === 'waiting'
      ? ('withdraw' as const)
      : ('away' as const)
  return presenceChanges(game, seat).includes(change)
    ? { type: 'presence' as const, seat: seat.id, change }
    : undefined
}

export function followTable(game: GameState, table: TableId, plan: Plan, step: Step): void {
  const change = presenceToFollow(game, table, plan)
  if (change) moderate(game, change, step)
  else if (!seatOfTable(game, table)) seatTable(game, table, plan, step)
}

/** Undo takes back a late table's seat but not its arrival, so the next ruling seats it again. */
export function seatForgotten({ night }: State, game: GameState, plan: Plan, step: Step): void {
  const lineUp = night.setup?.lineUp
  if (!lineUp || game.over) return
  const known = [...lineUp.benched, ...game.seats.flatMap(({ tables = [] }) => tables)]
  for (const { id } of tablesHere(plan)) if (!known.includes(id)) seatTable(game, id, plan, step)
}

export function seatsOnTurn(game: GameState | null): SeatId[] {
  if (!game || !isPlayedByTables(game)) return []
  const { onTurn, interrupted } = rulesOf(game.id).scene(game, 'stage')
  return interrupted ? [interrupted] : onTurn
}

/** Each time a side comes on turn, its next table is up. */
export function countTurns(game: GameState, before: SeatId[]): void {
  for (const id of seatsOnTurn(game)) {
    const seat = seatOf(game, id)
    if (!before.includes(id)) seat.turns = (seat.turns ?? 0) + 1
  }
}

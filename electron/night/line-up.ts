import type { Game, GameState } from '../games/game'
import type { Param, PersonId } from '../games/message'
import { type Lucky, shuffled } from '../games/random'
import { rulesOf } from '../games/registry'
import type { Seat } from '../games/seats'
import { guestId, headsAt, type Plan, type Table, type TableId, tableOf, tablesHere } from './plan'
import { range } from './seating'
import type { Result } from './state'

export const LONGEST_WAIT_SECONDS = 600
const MIXES_TRIED = 24

/** The tables of each side, and those that sit this game out. */
export interface LineUp {
  sides: TableId[][]
  benched: TableId[]
}

export function sideCounts({ seating }: Game, tables: number): number[] {
  return range(seating.min, Math.min(seating.max, tables))
}

export function suggestedSides(game: Game, tables: Table[]): number {
  const { min, max, perSeat, mostSides = max } = game.seating
  return Math.max(min, Math.min(mostSides, tables.length, Math.floor(headsAt(tables) / perSeat)))
}

/** How many of a side's tables share a turn. It is one, unless they would then wait too long. */
function upAtOnce({ seating }: Game, sides: number, tables: number): number {
  const { turnSeconds = 30, together } = seating
  const turnsInTime = Math.max(1, Math.floor(LONGEST_WAIT_SECONDS / (sides * turnSeconds)))
  return together ? tables : Math.ceil(tables / turnsInTime)
}

/** From one of a table's turns to its next, at the game's usual pace. */
export function longestWaitSeconds(game: Game, sides: TableId[][]): number {
  const tables = Math.max(...sides.map((side) => side.length))
  const turns = Math.ceil(tables / upAtOnce(game, sides.length, tables)) * sides.length
  return (turns - 1) * (game.seating.turnSeconds ?? 30)
}

function pairsIn(sides: TableId[][]): string[] {
  return sides.flatMap((side) => side.flatMap((a) => side.flatMap((b) => (a < b ? `${a}+${b}` : []))))
}

/** Of several shuffles, takes the one that repeats the fewest of tonight's pairings, then the most even. */
export function mixSides(holder: Lucky, tables: Table[], count: number, results: Result[]): LineUp {
  const earlier = pairsIn(results.flatMap(({ placings }) => placings.map(({ tables: ids = [] }) => ids)))
  const mixes = range(1, MIXES_TRIED).map(() => {
    const mixed = shuffled(holder, tables)
    const groups = range(0, count - 1).map((side) => mixed.filter((_, index) => index % count === side))
    // In the roster's order, in which guests can find their table.
    const sides = groups.map((group) => tables.filter((table) => group.includes(table)).map(({ id }) => id))
    const pairs = new Set(pairsIn(sides))
    const heads = groups.map(headsAt)
    const repeats = earlier.filter((pair) => pairs.has(pair)).length
    return { sides, cost: repeats * 3 + Math.max(...heads) - Math.min(...heads) }
  })
  return { sides: mixes.reduce((best, mix) => (mix.cost < best.cost ? mix : best)).sides, benched: [] }
}

/** Tables come and go during set-up. A newcomer joins the smallest side, and an emptied side is refilled. */
export function upToDate(lineUp: LineUp, plan: Plan): LineUp {
  const here = tablesHere(plan).map(({ id }) => id)
  const sides = lineUp.sides.map((side) => side.filter((id) => here.includes(id)))
  const benched = lineUp.benched.filter((id) => here.includes(id))
  const bySize = () => [...sides].sort((a, b) => a.length - b.length)
  for (const id of here) if (![...sides.flat(), ...benched].includes(id)) bySize()[0]?.push(id)
  for (const side of sides.filter(({ length }) => !length)) {
    const largest = bySize().at(-1) ?? []
    side.push(...(largest.length > 1 ? largest : benched).splice(-1))
  }
  return { sides: sides.filter(({ length }) => length), benched }
}

/** To the next side, and from the last to the bench. A table that is alone changes places instead. */
export function moveOn({ sides, benched }: LineUp, table: TableId): LineUp {
  const groups = [...sides, benched].map((group) => [...group])
  const from = groups.findIndex((group) => group.includes(table))
  const alone = from < sides.length && sides[from]?.length === 1
  const target = groups[(from + 1) % (alone ? sides.length : groups.length)] ?? []
  const source = groups[from] ?? []
  source.splice(source.indexOf(table), 1, ...(alone ? target.splice(0, 1) : []))
  target.push(table)
  return { sides: groups.slice(0, -1), benched: groups.at(-1) ?? [] }
}

/** One from each table in turn, so that a role which goes round the players goes round the tables. */
function playersOf(tables: Table[], fewest: number): PersonId[] {
  const most = Math.max(...tables.map(({ players }) => players.length))
  const players = range(0, most - 1).flatMap((index) => tables.flatMap((table) => table.players[index] ?? []))
  for (let index = 0; players.length < fewest; index++) {
    const standIn = guestId(tables[0]?.id ?? '', index)
    if (!players.includes(standIn)) players.push(standIn)
  }
  return players
}

export function seatForSide(game: Game, side: TableId[], place: number, plan: Plan): Seat {
  const tables = side.flatMap((id) => plan.tables.find((table) => table.id === id) ?? [])
  return {
    id: (side.length === 1 ? side[0] : undefined) ?? `s${place + 1}`,
    players: playersOf(tables, game.seating.perSeat),
    tables: [...side],
    turns: 0,
    points: 0,
    presence: 'in',
  }
}

/** The tables whose turn it is, or was last, within their side. A player who is called up brings theirs. */
export function tablesUp(
  game: GameState,
  { tables = [], turns = 0 }: Seat,
  plan: Plan,
  called?: Param,
): TableId[] {
  const theirs = typeof called === 'object' && 'names' in called && tableOf(plan, called.names[0] ?? '')
  if (theirs && tables.includes(theirs.id)) return [theirs.id]
  const here = tables.filter((id) => tablesHere(plan).some((table) => table.id === id))
  const count = upAtOnce(rulesOf(game.id), game.seats.length, here.length)
  const first = Math.max(0, turns - 1) * count
  return range(first, first + count - 1).flatMap((index) => here[index % here.length] ?? [])
}

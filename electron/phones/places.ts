import { type PersonId, say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Seat } from '../games/seats'
import type { Session } from '../host/session'
import { namer, namesakesOf, requireName, seatsShown } from '../night/names'
import { hasTables, tablesHere } from '../night/plan'
import { addPlayer, addTable, type Arrangement } from '../night/roster'
import { seatsOf } from '../night/setup'
import { seatOfPlayer } from '../night/tables-in-play'
import type { Wish } from './formats'

/** A table of the roster, or a seat of a game that is played without one. */
export interface Place {
  id: PersonId
  players: PersonId[]
}

/** Where guests can sit at one moment of the night. */
export class Places {
  readonly byTables: boolean
  readonly all: Place[]
  private readonly seats: Seat[]

  constructor(private readonly session: Session) {
    this.seats = seatsShown(session.state, session.plan)
    this.byTables = this.seats.every(({ tables }) => tables)
    this.all = this.byTables ? tablesHere(session.plan) : this.seats
  }

  placeOf(player: PersonId): Place | undefined {
    const { state, plan } = this.session
    // Between two games without a roster, guests keep the seats of the last one.
    const between = !this.seats.length && !hasTables(plan) && state.night.setup
    return [...this.all, ...(between ? seatsOf(between, plan) : [])].find(({ players }) =>
      players.includes(player),
    )
  }

  seatOf(player: PersonId): Seat | undefined {
    return seatOfPlayer(this.seats, this.session.plan, player)
  }

  /** The player whom a guest would become, and the roster and names that this takes. It changes nothing. */
  grant(wish: Wish, taken: PersonId[]): Arrangement & { player: PersonId } {
    const { plan, names, state } = this.session
    if (wish.place === undefined && this.byTables) {
      const grown = addTable({ plan, names }, { name: wish.newTable, players: [wish.name] })
      return { ...grown, player: grown.plan.tables.at(-1)?.players[0] ?? '' }
    }
    const place = this.all.find(({ id }) => id === wish.place)
    if (!place) throw new Refused(say('phones.refusal.noPlace'))
    const name = namer(this.session)
    const same = place.players.find((id) => name(id).toLowerCase() === wish.name.toLowerCase())
    if (same) return { plan, names, player: same }

    const free = place.players.filter((id) => !taken.includes(id))
    const player = free.find((id) => !names[id]) ?? (this.byTables ? undefined : free[0])
    if (player) {
      const others = namesakesOf(player, state, plan)?.map(name) ?? []
      return { plan, names: { ...names, [player]: requireName(wish.name, others) }, player }
    }
    if (!this.byTables) throw new Refused(say('phones.refusal.full'))
    const grown = addPlayer({ plan, names }, place.id, wish.name)
    return { ...grown, player: grown.plan.tables.find(({ id }) => id === place.id)?.players.at(-1) ?? '' }
  }
}

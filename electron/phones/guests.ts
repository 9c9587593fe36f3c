import { type Message, type PersonId, say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Host } from '../host/host'
import { MAX_GUESTS, tableOf } from '../night/plan'
import { removeTable } from '../night/roster'
import { hasPlayed } from '../night/standings'
import { gameInPlay } from '../night/state'
import type { Stored } from '../storage/stored'
import { requireDecent } from './decency'
import type { Guest, GuestList, Wish } from './formats'
import { Places } from './places'

/** Who holds which player. Like the names it stands beside the night, out of undo's reach. */
export class Guests {
  /** The keys of the phones that are connected. */
  readonly online = new Set<string>()
  saveFault: Message | null = null
  private saving: Promise<void> = Promise.resolve()
  private unsaved = false

  constructor(
    private readonly host: Host,
    private readonly stored: Stored<GuestList>,
    private readonly changed: () => void,
  ) {}

  /** Tonight's. It is a new array after every change. */
  get all(): Guest[] {
    const night = this.host.keeper.session.openedAt
    if (this.stored.value.night !== night) this.stored.value = { ...this.stored.value, night, guests: [] }
    return this.stored.value.guests
  }

  get players(): PersonId[] {
    return this.all.flatMap(({ player }) => player ?? [])
  }

  get waiting(): Guest[] {
    return this.all.filter(({ wish }) => wish)
  }

  withKey(key: string): Guest | undefined {
    return this.all.find((guest) => guest.key === key)
  }

  withId(id: number): Guest {
    const guest = this.all.find((candidate) => candidate.id === id)
    if (!guest) throw new Refused(say('phones.refusal.noPhone'))
    return guest
  }

  /** Seats a guest, or has them wait for the moderator: during a game, or for a player that a phone holds. */
  join(key: string, asked: Wish): void {
    const { session } = this.host.keeper
    const places = new Places(session)
    const known = this.withKey(key)
    if (known?.wish || (known?.player && places.placeOf(known.player)))
      throw new Refused(say('phones.refusal.joined'))
    if (!known && this.all.length >= 2 * MAX_GUESTS) throw new Refused(say('phones.refusal.crowded'))
    const newTable = asked.newTable?.trim() ? requireDecent(asked.newTable) : undefined
    const wish = { name: requireDecent(asked.name), place: asked.place, newTable }
    const { player } = places.grant(wish, this.players)
    const holder = this.all.find((guest) => guest.player === player)
    if (holder && this.online.has(holder.key))
      throw new Refused(say('refusal.nameTaken', { name: wish.name }))

    const guest = {
      id: known?.id ?? ++this.stored.value.lastId,
      key,
      player: null,
      formerName: null,
      founder: false,
      wish,
    }
    if (holder || gameInPlay(session.state)) this.put(guest)
    else this.admit(guest)
  }

  admit(guest: Guest): void {
    if (!guest.wish) return
    const { session } = this.host.keeper
    const { player, plan, names } = new Places(session).grant(guest.wish, this.players)
    if (names !== session.names) this.host.arrange(() => ({ plan, names }))
    const formerName = names === session.names ? null : (session.names[player] ?? '')
    this.put({ ...guest, player, formerName, founder: guest.wish.place === undefined, wish: null })
  }

  /** Gives a phone another player, whose own phone is then out. */
  hand(guest: Guest, player: PersonId): void {
    if (!new Places(this.host.keeper.session).placeOf(player)) {
      throw new Refused(say('refusal.nobodyCalled', { id: player }))
    }
    this.put({ ...guest, player, formerName: null, founder: false, wish: null })
  }

  /** The name that the guest gave goes with them, and so does a table that only they ever sat at. */
  remove({ id, player, formerName, founder }: Guest): void {
    const { plan, state } = this.host.keeper.session
    const table = founder && player ? tableOf(plan, player) : undefined
    const seated = state.game?.seats.some(({ tables }) => table && tables?.includes(table.id))
    if (table?.players.length === 1 && !seated && !hasPlayed(state.night, table.id)) {
      this.host.arrange((before) => removeTable(before, table.id))
    } else if (player && formerName !== null) {
      // An empty name stands for the default.
      this.host.arrange(({ names }) => ({ plan, names: { ...names, [player]: formerName } }))
    }
    this.keep(this.all.filter((guest) => guest.id !== id))
  }

  /** Resolves once every change so far is on disk. */
  saved(): Promise<void> {
    return this.saving
  }

  private put(guest: Guest): void {
    const stays = ({ id, player }: Guest) => id !== guest.id && (!player || player !== guest.player)
    this.keep([...this.all.filter(stays), guest])
  }

  private keep(guests: Guest[]): void {
    this.stored.value = { ...this.stored.value, guests }
    this.changed()
    if (this.unsaved) return
    this.unsaved = true
    // Guests who join together share one write.
    this.saving = new Promise((resolve) =>
      setImmediate(() => {
        this.unsaved = false
        this.saveFault = this.stored.save()
        resolve()
      }),
    )
  }
}

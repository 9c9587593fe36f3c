import type { PersonId } from '../games/message'
import { rulesOf } from '../games/registry'
import type { Host } from '../host/host'
import type { SeatView } from '../host/view-types'
import { commonView } from '../host/views'
import { namer } from '../night/names'
import { clocksOf, type State } from '../night/state'
import type { Guest } from './formats'
import type { Guests } from './guests'
import type { Roles } from './roles'
import type { Sight } from './sights'
import type { GuestView, Lull, PhonesView, PhoneView, Standing } from './view-types'

const JSON_STRINGS = /"(?:[^"\\]|\\.)*"/g

export interface Drawn {
  view: PhoneView
  /** The same for as long as the phone has nothing new to show. A running clock counts down by itself. */
  mark: string
}

function lullOf({ night: { screen, interlude, finished } }: State): Lull {
  if (screen === 'game') return 'benched'
  if (screen === 'podium') return 'watch'
  if (screen === 'setup') return 'next'
  if (interlude?.name === 'break') return 'break'
  if (finished) return 'over'
  return interlude ? 'watch' : 'next'
}

/** Does the work that all phones share, and returns what draws one phone's view of this moment. */
export function phoneViews(host: Host, guests: Guests, roles: Roles): (key: string) => Drawn {
  const { sights } = roles
  const { places } = sights
  const name = namer(host.keeper.session, host.keeper.supplies.language)
  const { names, ...whole } = commonView(host, 'stage')
  const scores = whole.scores.map((score) => ({ ...score, players: [], tables: [], up: [], buzzKey: null }))
  const common = { ...whole, scores, scene: null }
  const { language, clocks, game, screen } = common
  const standing = Object.values(clocks).map((clock) => clock?.running || clock)
  const commonMark = JSON.stringify([{ ...common, clocks: standing }, clocksOf(host.keeper.state)])
  const buzzer = screen === 'game' && !!game && !!rulesOf(game).buzzers

  const taken = new Set(guests.players)
  const join: Standing = {
    status: 'join',
    byTables: places.byTables,
    places: places.all.map(({ id, players }) => ({
      id,
      name: name(id),
      full: !places.byTables && players.every((player) => taken.has(player)),
    })),
  }

  const mentions = new Map<Sight, PersonId[]>()
  function mentionedIn(sight: Sight): PersonId[] {
    const found =
      mentions.get(sight) ??
      (sight.json.match(JSON_STRINGS) ?? [])
        .map((text) => text.slice(1, -1))
        .filter((id) => Object.hasOwn(names, id))
    mentions.set(sight, found)
    return found
  }

  function drawn(own: Standing): Drawn {
    const view = { ...own, language }
    return { view, mark: JSON.stringify(view) }
  }

  return (key) => {
    const guest = guests.withKey(key)
    if (guest?.wish) return drawn({ status: 'waiting' })
    const place = guest?.player && places.placeOf(guest.player)
    if (!guest?.player || !place) return drawn(join)
    const part = roles.partOf(guest)
    const passTo = part?.passTo ? { id: part.passTo, name: name(part.passTo) } : null
    const own = {
      status: 'in',
      name: name(guest.player),
      place: name(place.id),
      passTo,
      buzzer,
      lull: lullOf(host.keeper.state),
      seat: null,
    } as const
    if (!part) return drawn(own)

    const sight = sights.of(part.audience)
    const needed = [part.audience.seat, part.audience.player ?? guest.player, ...mentionedIn(sight)]
    const personal = { ...part.audience, names: Object.fromEntries(needed.map((id) => [id, name(id)])) }
    const seat: SeatView = { ...common, ...personal, scene: sight.scene, prompt: sight.prompt }
    return {
      view: { ...own, seat, language },
      mark: JSON.stringify([own, personal]) + commonMark + sight.json,
    }
  }
}

export function guestViews(host: Host, guests: Guests, roles: Roles): Pick<PhonesView, 'guests' | 'vacant'> {
  const { places } = roles.sights
  const name = namer(host.keeper.session, host.keeper.supplies.language)
  const held = new Set(guests.players)
  function view({ id, key, player, wish }: Guest): GuestView {
    const place = wish ? places.all.find((some) => some.id === wish.place) : places.placeOf(player ?? '')
    const namesake = (other: PersonId) => name(other).toLowerCase() === wish?.name.toLowerCase()
    return {
      id,
      player,
      name: wish?.name ?? name(player ?? ''),
      place: place ? name(place.id) : (wish?.newTable ?? ''),
      waiting: !!wish,
      replaces: !!wish && !!place?.players.some((other) => held.has(other) && namesake(other)),
      online: guests.online.has(key),
    }
  }
  const all = guests.all.map(view)
  const present = new Set(all.flatMap(({ online, player }) => (online ? player : [])))
  return {
    guests: all,
    vacant: places.all.flatMap(({ players }) => players.filter((id) => !present.has(id))),
  }
}

import { say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Addition } from '../host/addition'
import type { Host } from '../host/host'
import { type Entry, item, type MenuContext, type MenuPage } from '../host/menu'
import type { Entrance } from './entrance'
import type { Guests } from './guests'
import type { GuestView } from './view-types'

/** More would bury the strip. The next ones move up as these are dealt with. */
const NEWCOMERS_LISTED = 3

interface Parts {
  host: Host
  guests: Guests
  entrance: Entrance
  listed: () => GuestView[]
}

/** All that phones need, by two buttons. While the page "Phones" is open, the code fills the stage. */
export function phoneChoices({ host, guests, entrance, listed }: Parts) {
  let codePage: MenuPage | undefined

  function switches(context: MenuContext): Entry[] {
    const { addresses, listeningOn, settings } = entrance
    if (!settings.on) return [item('phones-on', () => entrance.change({ on: true }), say('phones.switchOn'))]
    const next =
      addresses[(addresses.findIndex(({ address }) => address === listeningOn) + 1) % addresses.length]
    const switchOff = () => {
      entrance.change({ on: false })
      context.open(null)
    }
    return [
      ...(next && next.address !== listeningOn
        ? [
            item(
              'next-address',
              () => entrance.change({ address: next.address }),
              say('phones.menu.nextAddress'),
            ),
          ]
        : []),
      item('phones-off', switchOff, say('phones.switchOff')),
    ]
  }

  /** Those whose place is gone keep waiting, and the first reason is given. */
  function admitAll(): void {
    const refusals = guests.waiting.flatMap((guest) => {
      try {
        guests.admit(guest)
        return []
      } catch (error) {
        if (error instanceof Refused) return error
        throw error
      }
    })
    if (refusals[0]) throw refusals[0]
  }

  function verdicts(context: MenuContext): Entry[] {
    const verdict = (id: string, label: Entry['label'], run: () => void) =>
      item(
        id,
        () => {
          run()
          if (!guests.waiting.length) context.open(null)
        },
        label,
      )
    const waiting = listed().filter((guest) => guest.waiting)
    const count = waiting.length
    return [
      ...(count > 1 ? [verdict('admit-all', say('phones.menu.admitAll', { count }), admitAll)] : []),
      ...waiting.slice(0, NEWCOMERS_LISTED).flatMap(({ id, name, place, replaces }) => [
        verdict(
          `admit-${id}`,
          say(`phones.menu.${replaces ? 'replace' : 'admit'}`, {
            name,
            place: place || say('phones.newTable'),
          }),
          () => guests.admit(guests.withId(id)),
        ),
        verdict(`turn-away-${id}`, say('phones.menu.turnAway', { name }), () =>
          guests.remove(guests.withId(id)),
        ),
      ]),
    ]
  }

  function phones(context: MenuContext): Entry {
    const open = () => {
      codePage = { name: 'added', ask: say('phones.menu.ask'), entries: () => switches(context) }
      context.open(codePage)
    }
    return item('phones', open, say(entrance.settings.on ? 'phones.menu.showCode' : 'phones.tab'))
  }

  function newcomers(context: MenuContext): Entry[] {
    const count = entrance.settings.on ? guests.waiting.length : 0
    const open = () =>
      context.open({
        name: 'added',
        ask: say('phones.menu.whoMay'),
        entries: () => verdicts(context),
        eager: true,
      })
    return count ? [item('newcomers', open, say('phones.menu.newcomers', { count }))] : []
  }

  const choices: Addition = {
    menu: (context) => [phones(context)],
    offers(context) {
      const { screen, interlude, setup } = host.keeper.state.night
      const overview = screen === 'setup' && setup?.page.name === 'overview'
      const inviting = (screen === 'lobby' && !interlude) || (overview && entrance.settings.on)
      return [...newcomers(context), ...(inviting ? [phones(context)] : [])]
    },
  }
  return { choices, showsCode: () => host.moderator.menu === codePage }
}

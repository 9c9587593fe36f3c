import { say, who } from '../games/message'
import { isPlayedByTables } from '../games/seats'
import type { Addition } from '../host/addition'
import type { Host } from '../host/host'
import { closing, type Entry, item, type MenuContext } from '../host/menu'
import { hasTables, MAX_TABLES, type Table, USUAL_TABLE_SIZE } from '../night/plan'
import { addTable, type Arrangement, setHere } from '../night/roster'
import { range } from '../night/seating'
import { unnamed } from './pasted'

function oneMore(before: Arrangement): Arrangement {
  return addTable(before, { players: unnamed(USUAL_TABLE_SIZE) })
}

/** The first `count` tables of the roster are here, and the roster grows if it is too short. */
function withTablesHere(before: Arrangement, count: number): Arrangement {
  const known = before.plan.tables.reduce((next, { id }, index) => setHere(next, id, index < count), before)
  return range(before.plan.tables.length + 1, count).reduce(oneMore, known)
}

/** All that a roster needs, by two buttons: tables have default names and four players. */
export function rosterChoices(host: Host): Addition {
  const plan = () => host.keeper.session.plan
  const page = (context: MenuContext, id: string, entries: () => Entry[]) =>
    item(
      id,
      () => context.open({ name: 'added', ask: say(`night.menu.ask.${id}`), entries }),
      say(`night.menu.${id}`),
    )

  const howMany = (context: MenuContext) =>
    range(2, MAX_TABLES).map((count) =>
      closing(
        context,
        `tables-${count}`,
        () => host.arrange((before) => withTablesHere(before, count)),
        say('night.tables', { count }),
      ),
    )

  function comesOrGoes({ id, here }: Table): Entry {
    const message = say(here ? 'night.menu.left' : 'night.menu.here', { table: who(id) })
    const run = () => {
      // First, so that the game has the last word if a seat changes too.
      host.show('ruling', [{ message }])
      host.arrange((before) => setHere(before, id, !here))
    }
    return item(`${here ? 'left' : 'here'}-${id}`, run, message)
  }

  const comingAndGoing = (context: MenuContext) => [
    closing(context, 'add-table', () => host.arrange(oneMore), say('night.menu.addTable')),
    ...plan().tables.map(comesOrGoes),
    ...(context.game
      ? []
      : [
          closing(
            context,
            'no-tables',
            () => host.arrange((before) => withTablesHere(before, 0)),
            say('night.menu.noTables'),
          ),
        ]),
  ]

  const nextNight = (context: MenuContext) =>
    page(context, 'next-night', () => [
      item('begin-night', () => host.nextNight(), say('night.menu.beginNight')),
    ])

  return {
    offers(context) {
      const { screen, interlude, finished } = host.keeper.state.night
      if (screen !== 'lobby' || interlude) return []
      if (!hasTables(plan())) return [page(context, 'tables', () => howMany(context))]
      return finished ? [nextNight(context)] : []
    },
    menu(context) {
      const byTables = context.game ? isPlayedByTables(context.game) : hasTables(plan())
      const begun = !context.game && host.keeper.state.night.results.length > 0
      return [
        ...(byTables ? [page(context, 'roster', () => comingAndGoing(context))] : []),
        ...(begun ? [nextNight(context)] : []),
      ]
    },
  }
}

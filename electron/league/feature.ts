import type { Feature } from '../feature'
import { say } from '../games/message'
import type { Host } from '../host/host'
import { item, type MenuContext, type MenuPage } from '../host/menu'
import { MAX_TABLES } from '../night/plan'
import { LeagueBook } from './book'
import type { League } from './record'
import { routes } from './routes'
import { type LeagueRow, type Season, seasonOf } from './season'

export interface LeagueOnStage extends Omit<Season, 'rows'> {
  rows: Omit<LeagueRow, 'history'>[]
}

export interface LeagueAnswer {
  season: Season
  seasons: number
  merges: League['merges']
}

declare module '../host/view-types' {
  interface Shared {
    /** Only while it is on the stage. */
    league: LeagueOnStage
  }
  interface Confided {
    /** Changes whenever the league does. */
    leagueEdition: number
  }
}

function start(book: LeagueBook, host: Host) {
  if (!host.keeper.state.night.results.length) book.catchUp()
  let edition = 0
  const seasonNow = () => seasonOf(book.league, host.keeper.supplies.language)
  let season = seasonNow()
  const changed = () => {
    edition += 1
    season = seasonNow()
    host.touch()
  }
  const follow = () => book.follow(host.keeper.session) && changed()
  follow()
  host.subscribe(() => void follow())

  const page: MenuPage = { name: 'added', ask: say('league.title'), entries: () => [], pauses: true }
  const show = (context: MenuContext) => {
    // The language may have changed since the last night was counted.
    season = seasonNow()
    context.open(page)
  }
  const entry = (context: MenuContext) =>
    season.nights && !context.game ? [item('league', () => show(context), say('league.title'))] : []
  host.additions.push({
    menu: entry,
    offers: (context) => (host.keeper.state.night.finished ? entry(context) : []),
    confided: () => ({ leagueEdition: edition }),
    shared: () =>
      host.moderator.menu === page ? { league: { ...season, rows: season.rows.slice(0, MAX_TABLES) } } : {},
  })
  return { api: routes(book, host.keeper.supplies, changed) }
}

export const feature: Feature = (data) => {
  const book = new LeagueBook(data)
  return { notices: book.notices, start: (host) => start(book, host) }
}

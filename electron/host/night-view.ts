import type { Message, PersonId } from '../games/message'
import { rulesOf, titleOf, TITLES } from '../games/registry'
import { placesToReveal } from '../night/ceremony'
import { longestWaitSeconds, upToDate } from '../night/line-up'
import { slotsToCome } from '../night/lobby-prompt'
import { hasTables, type Plan, type Slot, type TableId, tablesHere } from '../night/plan'
import { defaultSetup, minutesOf, setupForTables, USUAL_HEADS } from '../night/setup'
import { type Standing, standingsOf } from '../night/standings'
import type { Interlude, State, Supplies } from '../night/state'

/** Set-up, how to play, the podium and the standings, around each game. */
const MINUTES_AROUND_A_GAME = 4

export interface SlotView {
  id: string
  /** Null for a break. */
  title: string | null
  minutes: number
  status: 'done' | 'now' | 'next' | 'later'
  winners: PersonId[]
}

export interface NightView {
  /** Whether tonight is played by tables, to a running order. */
  byTables: boolean
  tables: { id: TableId; heads: number }[]
  order: SlotView[]
  /** When the game in play began, by the wall clock. */
  since: number
  interlude: Interlude['name'] | null
  tieBreak: Message | null
  /** During the ceremony, only the places that have been revealed. */
  standings: Standing[]
  placesToCome: number
  /** While the line-up is being proposed. */
  lineUp: { benched: TableId[]; waitMinutes: number } | null
  rehearsal: boolean
}

function minutesFor(slot: Slot, plan: Plan): number {
  if ('minutes' in slot) return slot.minutes
  const title = TITLES.find(({ id }) => id === slot.title)
  if (!title) return 0
  const setup = hasTables(plan)
    ? setupForTables(title, plan, slot.length)
    : defaultSetup(title.suggest(USUAL_HEADS), USUAL_HEADS, slot.length)
  return minutesOf(setup) + MINUTES_AROUND_A_GAME
}

function orderOf({ night }: State, plan: Plan): SlotView[] {
  const toCome = slotsToCome(night, plan)
  const playing = night.screen === 'game' || night.screen === 'setup' ? night.setup : null
  return plan.order
    .filter((slot) => toCome.includes(slot) || night.slotsDone.includes(slot.id))
    .map((slot) => {
      const now = playing?.slot === slot.id
      const winners = night.results
        .findLast((result) => result.slot === slot.id)
        ?.placings.filter(({ place }) => place === 1)
      return {
        id: slot.id,
        title: 'title' in slot ? slot.title : null,
        minutes: now ? minutesOf(playing) + MINUTES_AROUND_A_GAME : minutesFor(slot, plan),
        status: now ? 'now' : !toCome.includes(slot) ? 'done' : slot === toCome[0] ? 'next' : 'later',
        // Every game has a new Team Ace, so the tables get the credit.
        winners: winners?.flatMap(({ seat, tables }) => tables ?? seat) ?? [],
      }
    })
}

function lineUpOf({ night: { screen, setup } }: State, plan: Plan): NightView['lineUp'] {
  if (screen !== 'setup' || !setup?.lineUp) return null
  const { sides, benched } = upToDate(setup.lineUp, plan)
  const wait = sides.length ? longestWaitSeconds(rulesOf(setup.game), sides) : 0
  return { benched, waitMinutes: Math.max(1, Math.ceil(wait / 60)) }
}

export function nightView(state: State, supplies: Supplies, since: number): NightView {
  const { night } = state
  const { plan } = supplies
  const interlude = night.screen === 'lobby' ? night.interlude : null
  const hidden =
    interlude?.name === 'ceremony' ? placesToReveal(night, supplies).slice(interlude.revealed) : []
  const standings = interlude ? standingsOf(night, plan) : []
  const shown = standings.filter(({ place }) => !hidden.includes(place))
  return {
    byTables: hasTables(plan),
    tables: tablesHere(plan).map(({ id, players }) => ({ id, heads: players.length })),
    order: orderOf(state, plan),
    since,
    interlude: interlude?.name ?? null,
    tieBreak: interlude?.name === 'tie-break' ? interlude.task : null,
    standings: shown,
    placesToCome: standings.length - shown.length,
    lineUp: lineUpOf(state, plan),
    rehearsal: plan.rehearsal,
  }
}

export function winnersByTitle({ night }: State): { id: string; winners: PersonId[] }[] {
  return TITLES.map((title) => {
    const placings = night.results.findLast(({ game }) => titleOf(game) === title)?.placings ?? []
    return { id: title.id, winners: placings.filter(({ place }) => place === 1).map(({ seat }) => seat) }
  })
}

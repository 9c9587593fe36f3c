import type { Title } from '../games/game'
import { say } from '../games/message'
import type { Choice, Prompt } from '../games/prompt'
import { titleOf, TITLES } from '../games/registry'
import { closeNight } from './ceremony'
import { startBreak, USUAL_BREAK_MINUTES } from './interludes'
import { mixSides } from './line-up'
import { hasTables, type Plan, type Slot, tablesHere } from './plan'
import { fewestHeadsFor } from './seating'
import { defaultSetup, setupForTables, USUAL_HEADS } from './setup'
import { hasRanking } from './standings'
import type { Night, State, Supplies } from './state'

export function slotsToCome(night: Night, plan: Plan): Slot[] {
  const playable = (slot: Slot) => !('title' in slot) || TITLES.some(({ id }) => id === slot.title)
  return plan.order.filter((slot) => playable(slot) && !night.slotsDone.includes(slot.id))
}

export function openSetup(state: State, title: Title, supplies: Supplies): void {
  const { night } = state
  const { plan } = supplies
  const last = night.setup && titleOf(night.setup.game) === title ? night.setup : null
  if (hasTables(plan)) {
    const slot = slotsToCome(night, plan).find((next) => 'title' in next && next.title === title.id)
    const setup = setupForTables(title, plan, slot && 'length' in slot ? slot.length : supplies.length)
    const lineUp = mixSides(night, tablesHere(plan), setup.seats, night.results)
    const options = last?.game === setup.game ? last.options : setup.options
    night.setup = { ...setup, options, lineUp, slot: slot?.id, page: { name: 'line-up' } }
  } else {
    const known = night.heads !== null && night.heads >= fewestHeadsFor(title) ? night.heads : null
    const heads = known ?? Math.max(USUAL_HEADS, fewestHeadsFor(title))
    const again = last?.heads === known && !last.lineUp
    night.setup = again ? last : defaultSetup(title.suggest(heads), heads, supplies.length)
    night.setup.page = { name: known ? 'overview' : 'heads' }
  }
  night.screen = 'setup'
  state.game = null
}

function gameChoice(state: State, title: Title, supplies: Supplies): Choice {
  return {
    id: title.id,
    label: say(`${title.id}.name`),
    detail: say(`${title.id}.tagline`),
    take: () => openSetup(state, title, supplies),
  }
}

/** Offered even when the tables have gone home, so that their night can still be closed. */
function afterAGame(night: Night, supplies: Supplies): Choice[] {
  if (!hasRanking(night)) return []
  return [
    {
      id: 'standings',
      label: say('night.standings.title'),
      take: () => void (night.interlude = { name: 'standings' }),
    },
    { id: 'ceremony', label: say('night.ceremony.title'), take: () => closeNight(night, supplies) },
  ]
}

/** What the running order has next comes first, and everything else stays within reach. */
function nightPrompt(state: State, supplies: Supplies): Prompt {
  const { night } = state
  const slots = slotsToCome(night, supplies.plan)
  const [next] = slots
  const pause = slots.find((slot) => 'minutes' in slot)
  const minutes = pause?.minutes ?? USUAL_BREAK_MINUTES
  const choices: Choice[] = [
    ...TITLES.map((title) => gameChoice(state, title, supplies)),
    {
      id: 'break',
      label: say('night.break.choice', { count: minutes }),
      take(step) {
        if (pause) night.slotsDone.push(pause.id)
        startBreak(night, minutes, step)
      },
    },
    ...afterAGame(night, supplies),
  ]
  const first = night.finished ? 'standings' : !next ? 'ceremony' : 'title' in next ? next.title : 'break'
  return {
    ask: say(night.finished ? 'night.ask.finished' : 'night.ask.next'),
    choices: [...choices.filter(({ id }) => id === first), ...choices.filter(({ id }) => id !== first)],
  }
}

export function lobbyPrompt(state: State, supplies: Supplies): Prompt {
  if (hasTables(supplies.plan)) return nightPrompt(state, supplies)
  const last = state.night.results.at(-1)
  const next = last && TITLES[TITLES.indexOf(titleOf(last.game)) + 1]
  return {
    ask: say('lobby.ask'),
    suggested: next?.id,
    choices: [
      ...TITLES.map((title) => gameChoice(state, title, supplies)),
      ...afterAGame(state.night, supplies),
    ],
  }
}

import type { GameState } from '../games/game'
import { type Message, say, verbatim, who } from '../games/message'
import type { Input, Offer } from '../games/prompt'
import { rulesOf } from '../games/registry'
import { isPlayedByTables, type SeatId, seatOf, seatsListed } from '../games/seats'
import { hasRoom, type Moderation, presenceChanges } from '../night/moderation'
import type { Addition } from './addition'
import type { Pause } from './keeper'
import type { Desktop } from './rig'

export type MenuPage =
  | { name: 'main' | 'scores' | 'seats' | 'sides' | 'rules' | 'blank' | 'end' | 'quit' }
  | { name: 'score' | 'seat'; seat: SeatId }
  /** A feature's page. `pauses` stops every clock, as a blank screen does. `eager` highlights its first entry. */
  | { name: 'added'; ask: Message; entries(): Entry[]; pauses?: boolean; eager?: boolean }

/** One place on the strip. */
export interface Entry extends Offer {
  kind: 'play' | 'input' | 'menu'
  input?: Input
  /** Listed so that every strip ends alike, but there is nothing for it to do. */
  idle?: boolean
  run(value?: unknown): void
}

export interface MenuContext {
  game: GameState | null
  /** Undefined where there is no clock to stop. */
  pause: Pause | undefined
  canRedo: boolean
  desktop: Desktop | null
  twoScreens: boolean
  unsaved: boolean
  additions: Addition[]
  open(page: MenuPage | null): void
  togglePause(): void
  redo(): void
  moderate(moderation: Moderation): void
}

const CORRECTIONS = [1, -1, 2, -2, 5, -5]

export function item(id: string, run: () => void, label = say(`menu.${id}`)): Entry {
  return { id, kind: 'menu', label, run }
}

/** An item that closes the menu once it has done its work. */
export function closing(context: MenuContext, id: string, run: () => void, label?: Message): Entry {
  const runAndClose = () => {
    run()
    context.open(null)
  }
  return item(id, runAndClose, label)
}

function moderating(context: MenuContext, id: string, moderation: Moderation, label?: Message): Entry {
  return closing(context, id, () => context.moderate(moderation), label)
}

export function mainMenu(context: MenuContext): Entry[] {
  const { game, desktop, pause } = context
  const page = (id: string, name: 'scores' | 'seats' | 'sides' | 'rules' | 'blank' | 'end' | 'quit') =>
    item(id, () => context.open({ name }))
  const action = (id: string, run: () => void) => closing(context, id, run)
  return [
    pause !== undefined && action(pause === 'paused' ? 'resume' : 'pause', () => context.togglePause()),
    context.canRedo && action('redo', () => context.redo()),
    game && !rulesOf(game.id).fewestWins && page('correct-score', 'scores'),
    game && moderating(context, 'skip-turn', { type: 'skip' }),
    game && page('change-seats', 'seats'),
    game && page('rules', 'rules'),
    game?.seats.some(({ tables = [] }) => tables.length > 1) && page('sides', 'sides'),
    page('blank', 'blank'),
    ...context.additions.flatMap((addition) => addition.menu?.(context) ?? []),
    game && page('end-game', 'end'),
    desktop && context.twoScreens && action('swap-screens', () => desktop.swapScreens()),
    desktop && page('quit', 'quit'),
  ].flatMap((entry) => entry || [])
}

function gamePage(page: MenuPage, game: GameState, context: MenuContext): Entry[] {
  const eachSeat = (name: 'score' | 'seat') =>
    seatsListed(game).map(({ id }) =>
      item(`${name}-${id}`, () => context.open({ name, seat: id }), verbatim(who(id))),
    )
  switch (page.name) {
    case 'scores':
      return eachSeat('score')
    case 'score':
      // The page stays open, so that a larger correction is a few presses of one button.
      return CORRECTIONS.map((by) =>
        item(
          `${by > 0 ? 'plus' : 'minus'}-${Math.abs(by)}`,
          () => context.moderate({ type: 'correct', seat: page.seat, by }),
          say(by > 0 ? 'menu.plus' : 'menu.minus', { count: Math.abs(by) }),
        ),
      )
    case 'seats':
      return [
        ...(hasRoom(game) && !isPlayedByTables(game)
          ? [moderating(context, 'add-seat', { type: 'add-seat' })]
          : []),
        ...eachSeat('seat'),
      ]
    case 'seat':
      return presenceChanges(game, seatOf(game, page.seat)).map((change) =>
        moderating(context, `mark-${change}`, { type: 'presence', seat: page.seat, change }),
      )
    case 'end':
      return [moderating(context, 'end-now', { type: 'end' })]
    default:
      return []
  }
}

function itemsOn(page: MenuPage, context: MenuContext): Entry[] {
  if (page.name === 'main') return mainMenu(context)
  if (page.name === 'added') return page.entries()
  if (page.name === 'quit') return [item('quit-now', () => context.desktop?.quit())]
  return context.game ? gamePage(page, context.game, context) : []
}

function askOn(page: MenuPage, items: Entry[]): Message {
  if (page.name === 'added') return page.ask
  if (page.name === 'seat' && !items.length) return say('refusal.fewestSeats')
  return say(`menu.ask.${page.name}`, 'seat' in page ? { seat: who(page.seat) } : undefined)
}

/** Every page begins with the way out, so that a stray press changes nothing. */
export function menuPrompt(page: MenuPage, context: MenuContext) {
  const items = itemsOn(page, context)
  const label = say(context.game ? 'menu.backToGame' : 'menu.close')
  const close: Entry = { id: 'close', kind: 'play', label, run: () => context.open(null) }
  return {
    ask: page.name === 'quit' && context.unsaved ? say('menu.ask.quitUnsaved') : askOn(page, items),
    entries: [close, ...items],
    suggested: page.name === 'added' && page.eager ? items[0]?.id : undefined,
  }
}

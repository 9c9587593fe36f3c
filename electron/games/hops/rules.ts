import { ranOut } from '../clock'
import type { Game } from '../game'
import { say, who } from '../message'
import type { Actor, Prompt, SeatAudience, Step } from '../prompt'
import { type SeatId, seatOf } from '../seats'
import { canDealIn, passTurn, setHand } from './flow'
import { finish, moderatorPrompt } from './moderator-prompt'
import { open, openByLot, start } from './opening'
import { hints, type HopsArena, scene } from './scene'
import { seatPrompt } from './seat-prompt'
import { calledUp, handOf, type HopsState } from './state'

/** The simulation's mean for each number of seats, as in `docs/games/hops.md`. */
const USUAL_MINUTES: Record<number, number> = { 2: 25, 3: 16, 4: 22, 5: 18, 6: 15 }

function prompt(game: HopsState, actor: Actor): Prompt | null {
  const timeIsUp = ranOut(game.clocks.limit)
  if (actor !== 'moderator') return timeIsUp ? null : seatPrompt(game, actor.seat)
  if (timeIsUp) return { ask: say('hops.ask.timeUp'), choices: [finish(game, say('choice.toPodium'))] }
  return moderatorPrompt(game)
}

function onLaptop(game: HopsState): SeatAudience[] {
  const seat = game.hidden && !ranOut(game.clocks.limit) ? calledUp(game) : null
  return seat === null ? [] : [{ seat }]
}

function skipTurn(game: HopsState, step: Step): void {
  if (game.openers.length) openByLot(game, step)
  else passTurn(game, step)
}

function presenceChanged(game: HopsState, seat: SeatId, step: Step): void {
  const { presence } = seatOf(game, seat)
  if (presence === 'waiting') {
    if (!canDealIn(game)) step.announce(say('hops.log.tooLate', { seat: who(seat) }))
    return
  }
  if (presence === 'withdrawn') {
    game.cleared.push(...handOf(game, seat))
    setHand(game, seat, [])
  }
  if (calledUp(game) === seat) game.asking = { name: 'turn' }
  if (game.openers.length) open(game, step)
  else if (presence !== 'in' && seat === game.onTurn) passTurn(game, step)
}

export const rules: Game<HopsState, HopsArena> = {
  id: 'hops',
  seating: { min: 2, max: 6, perSeat: 1, teams: false, turnSeconds: 11, suggest: (heads) => heads },
  options: { hands: ['auto', 'open', 'hidden'] },
  lengths: {
    short: () => ({ minutes: 20 }),
    book: () => ({}),
    own: { minutes: [5, 10, 15, 20, 30, 45] },
    estimateMinutes: ({ minutes = Infinity }, seats) => Math.min(minutes, USUAL_MINUTES[seats] ?? minutes),
  },
  fewestWins: true,
  start,
  prompt,
  scene,
  hints,
  onLaptop,
  skipTurn,
  presenceChanged,
  cardsSeen: ({ cards, drawPile }) => [...cards.keys()].filter((card) => !drawPile.includes(card)),
}

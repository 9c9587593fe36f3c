import { admitLatecomers } from '../latecomers'
import { say, who } from '../message'
import type { CardId } from '../piles'
import type { Step } from '../prompt'
import { type SeatId, seatOf, seatsAfter } from '../seats'
import { figure } from './attributes'
import type { Move } from './moves'
import { beersOf, calledUp, HAND_SIZE, handOf, type HopsState } from './state'

const TIMES_ROUND_A_CIRCLE = 3

/** A seat's points are its card count, so every change of a hand goes through here. */
export function setHand(game: HopsState, seat: SeatId, cards: CardId[]): void {
  game.hands[seat] = cards
  seatOf(game, seat).points = cards.length
}

/** Drawing and clearing cannot be reversed, so no earlier position can come up again. */
function madeProgress(game: HopsState): void {
  game.positions = {}
  game.circling = false
}

export function fillHand(game: HopsState, seat: SeatId): void {
  const hand = handOf(game, seat)
  const count = Math.min(HAND_SIZE - hand.length, game.drawPile.length)
  if (count <= 0) return
  setHand(game, seat, [...hand, ...game.drawPile.splice(-count)])
  madeProgress(game)
}

function countPosition(game: HopsState, step: Step): void {
  const hands = game.seats.map(({ id }) => [...handOf(game, id)].sort((a, b) => a - b))
  const position = [game.onTurn, game.attribute, game.sessionPile, ...hands].join('/')
  const times = (game.positions[position] ?? 0) + 1
  game.positions[position] = times
  if (times < TIMES_ROUND_A_CIRCLE || game.circling) return
  game.circling = true
  step.announce(say('hops.log.circling'))
}

export function giveTurn(game: HopsState, seat: SeatId, step: Step): void {
  const keepsLaptop = game.hidden && calledUp(game) === seat
  game.asking = { name: keepsLaptop ? 'laptop' : 'turn' }
  game.onTurn = seat
  game.leadBy = null
  countPosition(game, step)
}

export function passTurn(game: HopsState, step: Step): void {
  giveTurn(game, seatsAfter(game, game.onTurn)[0] ?? game.onTurn, step)
}

/** A latecomer with fewer cards than everyone else started with would be handed the game. */
export function canDealIn(game: HopsState): boolean {
  const waiting = game.seats.filter(({ presence }) => presence === 'waiting')
  return game.drawPile.length >= waiting.length * HAND_SIZE
}

function endSession(game: HopsState, step: Step): void {
  game.sessionPile = []
  game.attribute = null
  if (canDealIn(game)) for (const seat of admitLatecomers(game, step)) fillHand(game, seat)
}

export function pickUp(game: HopsState, step: Step): void {
  const { onTurn, sessionPile } = game
  step.announce(say('hops.log.picksUp', { seat: who(onTurn), count: sessionPile.length }), { cue: 'penalty' })
  setHand(game, onTurn, [...handOf(game, onTurn), ...sessionPile])
  endSession(game, step)
  passTurn(game, step)
}

export function putDown(game: HopsState, seat: SeatId, cards: readonly CardId[]): void {
  const kept = handOf(game, seat).filter((card) => !cards.includes(card))
  game.sessionPile.push(...cards)
  setHand(game, seat, kept)
  fillHand(game, seat)
}

/** An ordinary play gets no banner, since the card on the pile is the news. */
function announce(game: HopsState, seat: SeatId, { kind, cards, names }: Move, step: Step): void {
  const beers = beersOf(game, cards)
  const [first] = beers
  const attribute = names ?? game.attribute
  const params = { seat: who(seat), beer: beers.map(({ name }) => name).join(', '), count: beers.length }
  if (kind === 'clear' || !attribute || !first) {
    return step.announce(say('hops.log.playsHops', params), { quiet: true })
  }
  const tell = (key: string) =>
    say(`hops.log.${key}`, { ...params, figure: figure(attribute, first[attribute]) })
  if (kind === 'interrupt') step.announce(tell('interrupts'), { cue: 'scratch' })
  else if (!game.attribute) step.announce(tell('leads'), { cue: 'deal', quiet: true })
  else if (first.silver) step.announce(tell('silver'), { cue: 'bonus' })
  else step.announce(tell('plays'), { cue: 'deal', quiet: true })
}

export function makeMove(game: HopsState, seat: SeatId, move: Move, step: Step): void {
  announce(game, seat, move, step)
  game.attribute = move.names ?? game.attribute
  putDown(game, seat, move.cards)
  if (move.clears) {
    step.announce(say('hops.log.clears', { seat: who(seat), hop: move.clears }), { cue: 'hop-clear' })
    game.cleared.push(...game.sessionPile)
    madeProgress(game)
    endSession(game, step)
  }
  if (!handOf(game, seat).length) {
    step.announce(say('hops.log.wins', { seat: who(seat) }), { quiet: true })
    game.over = true
  } else if (move.clears) giveTurn(game, seat, step)
  else if (move.kind !== 'interrupt') passTurn(game, step)
  else if (game.asking.name === 'interrupt' && game.asking.seat === seat) game.asking = { name: 'turn' }
}

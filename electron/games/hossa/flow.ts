import { ranOut, startClock } from '../clock'
import { admitLatecomers, goRound } from '../latecomers'
import { say, who } from '../message'
import { cardAt, type CardId } from '../piles'
import type { Step } from '../prompt'
import { isIn, nextInLap, placeOf, type SeatId, seatOf, seatsAfter, seatsIn } from '../seats'
import { folded } from '../text'
import { cardsLeft, draw } from './piles'
import { type CardInPlay, type HossaState, isChoirs, type Phase } from './state'

/** After this many failures a Choirs card is put aside. */
const TRIES_PER_CARD = 2

/** Every change of phase goes through here, so no clock or typed title outlives its turn. */
export function enter(game: HossaState, phase: Phase, step: Step): void {
  const thinking = phase.name === 'race' || (phase.name === 'answer' && !isChoirs(game))
  const seconds = game.options.thinkingTime
  game.clocks.turn = thinking && seconds ? startClock(seconds, step.now) : null
  if (phase.name !== 'singing' && phase.name !== 'who-sang') game.typedTitle = null
  game.phase = phase
}

function endGame(game: HossaState, step: Step): void {
  enter(game, { name: 'over' }, step)
  game.over = true
}

function lengthReached(game: HossaState): boolean {
  if (game.tileHolder && nextInLap(game, game.tileHolder)) return false
  const { laps = Infinity, cards = Infinity } = game.length
  return ranOut(game.clocks.limit) || game.lap >= laps || game.cardNumber >= cards
}

export function isLastCard(game: HossaState): boolean {
  return cardsLeft(game) === 0 || lengthReached(game)
}

function passTile(game: HossaState, from: SeatId, step: Step): void {
  game.tileHolder = goRound(game, from, step)
  step.announce(say('hossa.log.tile', { seat: who(game.tileHolder) }), { quiet: true })
}

export function deal(game: HossaState, step: Step): void {
  const drawn = (isChoirs(game) ? [draw(game)] : [draw(game), draw(game)]).filter((id) => id !== undefined)
  if (drawn[0] === undefined) return endGame(game, step)
  game.cardNumber += 1
  step.cue('deal')
  if (isChoirs(game)) putOnTable(game, drawn[0], step)
  else enter(game, { name: 'pick', drawn }, step)
}

export function nextCard(game: HossaState, card: CardInPlay, step: Step): void {
  game.played.push(card.id)
  if (isLastCard(game)) return endGame(game, step)
  if (game.tileHolder) passTile(game, game.tileHolder, step)
  else {
    admitLatecomers(game, step)
    step.announce(say('hossa.log.newCard'), { quiet: true })
  }
  deal(game, step)
}

/** The tile moves on before a card was picked, and the next holder chooses between the same two. */
export function skipPick(game: HossaState, drawn: CardId[], holder: SeatId, step: Step): void {
  if (!lengthReached(game)) return passTile(game, holder, step)
  game.dropped.push(...drawn)
  endGame(game, step)
}

export function putOnTable(game: HossaState, id: CardId, step: Step): void {
  const { kind, term } = cardAt(game, id)
  const card: CardInPlay = { id, term: null, failed: [], anySong: false }
  if (kind === 'free') enter(game, { name: 'free-choice', card }, step)
  else openCard(game, card, term, step)
}

export function openCard(game: HossaState, card: CardInPlay, term: string | null, step: Step): void {
  card.term = term
  if (term) game.termsPlayed.push(folded(term))
  passCard(game, card, game.tileHolder, step)
}

/** Who answers after `from`, or nobody if the card would reach the tile holder's place first. */
export function nextToAnswer(game: HossaState, from: SeatId, holder: SeatId): SeatId | undefined {
  const distance = (seat: SeatId) =>
    (placeOf(game, seat) - placeOf(game, holder) + game.seats.length) % game.seats.length
  return seatsAfter(game, holder).find((seat) => distance(seat) > distance(from))
}

export function racers(game: HossaState, card: CardInPlay): SeatId[] {
  return seatsIn(game).filter((seat) => !card.failed.includes(seat))
}

/** Hands the card to the left, or in Choirs opens the race, until nobody is left to try. */
export function passCard(game: HossaState, card: CardInPlay, from: SeatId | null, step: Step): void {
  if (game.tileHolder) {
    const seat = nextToAnswer(game, from ?? game.tileHolder, game.tileHolder)
    if (seat) return enter(game, { name: 'answer', card, seat }, step)
    if (!card.anySong && card.failed.length) chargeHolder(game, game.tileHolder, step)
  } else if (!card.anySong && card.failed.length < TRIES_PER_CARD && racers(game, card).length) {
    return enter(game, { name: 'race', card }, step)
  }
  putAside(game, card, step)
}

export function putAside(game: HossaState, card: CardInPlay, step: Step): void {
  enter(game, { name: 'done', card, examplesShown: false }, step)
}

function chargeHolder(game: HossaState, holder: SeatId, step: Step): void {
  const seat = seatOf(game, holder)
  if (seat.points < 1 || !isIn(game, holder)) return
  seat.points -= 1
  step.announce(say('hossa.log.handsIn', { seat: who(holder) }), { points: -1, cue: 'penalty' })
}

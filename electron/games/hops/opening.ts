import type { Laid, StartContext } from '../game'
import { say, who } from '../message'
import { cardAt, shuffledDeck, type Staleness } from '../piles'
import type { Step } from '../prompt'
import { randomBelow, shuffled } from '../random'
import { firstSeat, seatsIn } from '../seats'
import { folded } from '../text'
import { figure, listing } from './attributes'
import type { Beer } from './deck'
import { fillHand, giveTurn, passTurn, putDown } from './flow'
import { handOf, type HopsState, type Opener } from './state'

/** A venue's "cascade" has to make a run with our "Cascade". */
function withOneSpelling(beers: Beer[]): Beer[] {
  const spellings = new Map(beers.flatMap(({ hops }) => hops.map((hop) => [folded(hop), hop] as const)))
  const spell = (hop: string) => spellings.get(folded(hop)) ?? hop
  return beers.map((beer) => ({ ...beer, hops: [...new Set(beer.hops.map(spell))] }))
}

function chooseCards(table: Laid<HopsState>, staleness: Staleness): Beer[] {
  const size = table.seats.length <= 3 ? 30 : 44
  const chosen = shuffledDeck(table, staleness).slice(-size)
  return withOneSpelling(chosen.map((card) => cardAt(table, card)))
}

function holdersOfLowestAlcohol(game: HopsState): Opener[] {
  const alcohol = (card: number) => cardAt(game, card).abv ?? Infinity
  const hands = seatsIn(game).map((seat) => ({ seat, cards: listing(game, handOf(game, seat), 'abv') }))
  const lowest = Math.min(...hands.flatMap(({ cards }) => cards.map(alcohol)))
  return hands.flatMap(({ seat, cards }) => {
    const card = cards.find((candidate) => alcohol(candidate) === lowest)
    return card === undefined ? [] : { seat, card }
  })
}

function deal(game: HopsState): void {
  const anyAlcohol = game.cards.some(({ abv }) => abv !== null)
  do {
    game.hands = {}
    game.drawPile = shuffled(game, [...game.cards.keys()])
    for (const seat of seatsIn(game)) fillHand(game, seat)
  } while (anyAlcohol && !holdersOfLowestAlcohol(game).length)
}

export function openWith(game: HopsState, { seat, card }: Opener, step: Step): void {
  const { name, abv } = cardAt(game, card)
  step.announce(say('hops.log.opens', { seat: who(seat), beer: name, figure: figure('abv', abv) }), {
    cue: 'deal',
  })
  game.openers = []
  game.attribute = 'abv'
  game.onTurn = seat
  putDown(game, seat, [card])
  passTurn(game, step)
}

/** With no alcohol in any hand, as with a tap list that gives only years, the first seat leads. */
export function openByLot(game: HopsState, step: Step): void {
  const { openers } = game
  const opener = openers.length ? openers[randomBelow(game, openers.length)] : undefined
  if (opener) openWith(game, opener, step)
  else giveTurn(game, firstSeat(game), step)
}

/** Only a tie between seats with phones has to wait for anybody. */
export function open(game: HopsState, step: Step): void {
  game.openers = holdersOfLowestAlcohol(game)
  if (game.openers.length < 2 || !game.phones) openByLot(game, step)
}

export function start(
  table: Laid<HopsState>,
  staleness: Staleness,
  step: Step,
  { phones }: StartContext,
): HopsState {
  const cards = chooseCards(table, staleness)
  const game: HopsState = {
    ...table,
    cards,
    hidden: table.options.hands === 'auto' ? phones : table.options.hands === 'hidden',
    phones,
    hands: {},
    drawPile: [],
    sessionPile: [],
    cleared: [],
    openers: [],
    onTurn: firstSeat(table),
    attribute: null,
    leadBy: null,
    asking: { name: 'turn' },
    positions: {},
    circling: false,
  }
  deal(game)
  open(game, step)
  return game
}

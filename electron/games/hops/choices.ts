import { type Message, say, verbatim, who } from '../message'
import type { Choice, Offer } from '../prompt'
import type { SeatId } from '../seats'
import { figure, targetOf } from './attributes'
import { makeMove, pickUp } from './flow'
import { attributesToLead, beaters, type Move, turnMoves } from './moves'
import { beersOf, handOf, type HopsState } from './state'

/** Leads to another question without changing the table. */
export function detour(offer: Offer, take: () => void): Choice {
  return { ...offer, small: true, staysOpen: true, take }
}

function describe(game: HopsState, { kind, cards, names, clears }: Move): Omit<Offer, 'id'> {
  const beers = beersOf(game, cards)
  const [first] = beers
  const attribute = names ?? game.attribute
  const params = { beer: beers.map(({ name }) => name).join(', '), count: beers.length, hop: clears ?? '' }
  if (kind === 'clear' || !attribute || !first) {
    return { label: say('hops.choice.clear', params), detail: verbatim(params.beer) }
  }
  const key = kind === 'play' && first.silver ? 'silver' : kind
  return {
    label: say(`hops.choice.${key}`, { ...params, figure: figure(attribute, first[attribute]) }),
    ...(clears && { detail: say('hops.detail.clears', params) }),
  }
}

export function moveChoice(game: HopsState, seat: SeatId, move: Move): Choice {
  return { id: move.id, ...describe(game, move), take: (step) => makeMove(game, seat, move, step) }
}

function leadChoices(game: HopsState): Choice[] {
  if (game.leadBy) {
    return [
      detour({ id: 'other-attribute', label: say('hops.choice.otherAttribute') }, () => (game.leadBy = null)),
    ]
  }
  return attributesToLead(game, handOf(game, game.onTurn)).map((attribute) =>
    detour(
      { id: attribute, label: say(`hops.attribute.${attribute}`), detail: say(`hops.beatenBy.${attribute}`) },
      () => (game.leadBy = attribute),
    ),
  )
}

/** Everything that the seat on turn may do with its turn. */
export function turnChoices(game: HopsState): Choice[] {
  const moves = turnMoves(game).map((move) => moveChoice(game, game.onTurn, move))
  if (!game.attribute) return [...moves, ...leadChoices(game)]
  if (beaters(game, game.onTurn).length) return moves
  const label = say('hops.choice.pickUp', { count: game.sessionPile.length })
  return [...moves, { id: 'pick-up', label, take: (step) => pickUp(game, step) }]
}

/** It says whether the seat can beat the top card, so with hidden hands it is a secret. */
export function turnQuestion(game: HopsState): Message {
  const seat = who(game.onTurn)
  const target = targetOf(game)
  if (!target) return say(game.leadBy ? `hops.ask.lead.${game.leadBy}` : 'hops.ask.attribute', { seat })
  const key = beaters(game, game.onTurn).length ? 'beat' : 'stuck'
  return say(`hops.ask.${key}`, { seat, figure: figure(target.attribute, target.value) })
}

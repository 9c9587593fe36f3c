import { type Lucky, randomBelow, shuffled } from './random'

/** A card's place in its game's `cards`. Piles hold ids, and their top is their end. */
export type CardId = number

/** For each card of a deck, 0 if it was never played, else higher the more recently it was. */
export type Staleness = readonly number[]

/** Shuffles a pile so that cards which the room has seen lately are the last to be dealt. */
export function freshestOnTop(holder: Lucky, ids: readonly CardId[], staleness: Staleness): CardId[] {
  return shuffled(holder, ids).sort((a, b) => (staleness[b] ?? 0) - (staleness[a] ?? 0))
}

export function shuffledDeck(table: Lucky & { cards: readonly object[] }, staleness: Staleness): CardId[] {
  return freshestOnTop(table, [...table.cards.keys()], staleness)
}

/** Cards that come from the rules go in anywhere, so they are as common among fresh cards as among stale ones. */
export function spreadThrough<Extra>(
  holder: Lucky,
  pile: readonly CardId[],
  extras: readonly Extra[],
): (CardId | Extra)[] {
  const all: (CardId | Extra)[] = [...pile]
  for (const extra of extras) all.splice(randomBelow(holder, all.length + 1), 0, extra)
  return all
}

export function cardAt<Card>(game: { cards: readonly Card[] }, id: CardId): Card {
  const card = game.cards[id]
  if (card === undefined) throw new Error(`There is no card ${id} in this game`)
  return card
}

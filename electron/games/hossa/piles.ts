import type { GameState } from '../game'
import { cardAt, type CardId, freshestOnTop, shuffledDeck, type Staleness } from '../piles'
import { folded } from '../text'
import type { CardKind, HossaCard } from './deck'
import type { HossaState } from './state'

/** The rulebook's table: the cards of each kind in a classic game, by the number of seats. */
const DECK_TABLE: Record<number, Record<CardKind, number>> = {
  3: { keyword: 36, category: 8, free: 4 },
  4: { keyword: 36, category: 8, free: 4 },
  5: { keyword: 30, category: 7, free: 3 },
  6: { keyword: 27, category: 6, free: 3 },
  7: { keyword: 21, category: 5, free: 2 },
  8: { keyword: 24, category: 5, free: 3 },
}

export function classicDeckSize(seats: number): number {
  return Object.values(DECK_TABLE[seats] ?? {}).reduce((sum, count) => sum + count, 0)
}

export function composePiles(
  table: GameState<HossaCard>,
  staleness: Staleness,
): Pick<HossaState, 'drawPile' | 'reserve'> {
  const all = shuffledDeck(table, staleness)
  const row = table.id === 'hossa' && DECK_TABLE[table.seats.length]
  if (!row) return { drawPile: all, reserve: [] }

  const dealt = Object.entries(row).flatMap(([kind, count]) =>
    all.filter((id) => cardAt(table, id).kind === kind).slice(-count),
  )
  return {
    // Shuffled again, or the kind with the most cards in the box would gather at the top.
    drawPile: freshestOnTop(table, dealt, staleness),
    reserve: all.filter((id) => !dealt.includes(id)),
  }
}

export function wasPlayed(game: HossaState, term: string): boolean {
  return game.termsPlayed.includes(folded(term))
}

function isSpent(game: HossaState, id: CardId): boolean {
  const { kind, term } = cardAt(game, id)
  return kind !== 'free' && wasPlayed(game, term)
}

/** By the book the game ends with its deck. A number of laps or minutes goes on into the reserve. */
function playsPastTheDeck(game: HossaState): boolean {
  return Object.keys(game.length).length > 0
}

export function cardsLeft(game: HossaState): number {
  const pile = playsPastTheDeck(game) ? [...game.drawPile, ...game.reserve] : game.drawPile
  return game.reserve.length ? pile.length : pile.filter((id) => !isSpent(game, id)).length
}

/** A card whose term was already named is replaced, from the reserve so that the deck keeps its size. */
export function draw(game: HossaState): CardId | undefined {
  let id = game.drawPile.pop() ?? (playsPastTheDeck(game) ? game.reserve.pop() : undefined)
  while (id !== undefined && isSpent(game, id)) {
    game.dropped.push(id)
    id = game.reserve.pop() ?? game.drawPile.pop()
  }
  return id
}

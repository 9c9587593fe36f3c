import type { GameState } from '../game'
import { cardAt, type CardId, shuffledDeck, spreadThrough, type Staleness } from '../piles'
import { shuffled } from '../random'
import { isUsed, tuneOf } from './chain'
import type { Tune } from './links'
import type { ChainState } from './state'

const SPECIALS = ['turn-tables', 'mic-drop', 'freestyle'] as const
const SONGS_PER_SPECIAL = 6

export type Special = (typeof SPECIALS)[number]

export function specialOf({ cards }: GameState, id: CardId): Special | undefined {
  return id < cards.length ? undefined : SPECIALS[(id - cards.length) % SPECIALS.length]
}

export function composePile(game: GameState, staleness: Staleness): CardId[] {
  const songs = game.cards.length
  const ofEachKind = Math.max(1, Math.round(songs / SONGS_PER_SPECIAL / SPECIALS.length))
  const specials = Array.from({ length: ofEachKind * SPECIALS.length }, (_, index) => songs + index)
  return spreadThrough(game, shuffledDeck(game, staleness), specials)
}

/** Shuffles the discards back if the pile has no unused song left. False if it still has none. */
function replenish(game: ChainState): boolean {
  const unused = (id: CardId) => !specialOf(game, id) && !isUsed(game.links, cardAt(game, id))
  if (game.drawPile.some(unused)) return true
  game.drawPile = shuffled(game, [...game.drawPile, ...game.discards])
  game.discards = []
  return game.drawPile.some(unused)
}

/** `onSpecial` says whether a special card ends the draw. A song used in this round is passed over. */
function drawUntil<Met>(
  game: ChainState,
  onSpecial: (special: Special, id: CardId) => Met | undefined,
): Tune | Met | undefined {
  if (!replenish(game)) return undefined
  for (let id = game.drawPile.pop(); id !== undefined; id = game.drawPile.pop()) {
    const special = specialOf(game, id)
    if (special) {
      const met = onSpecial(special, id)
      if (met) return met
      continue
    }
    game.discards.push(id)
    if (!game.seen.includes(id)) game.seen.push(id)
    if (!isUsed(game.links, cardAt(game, id))) return tuneOf(cardAt(game, id))
  }
  return undefined
}

/** Undefined once every song card has been used in this round. */
export function drawCard(game: ChainState): Tune | Special | undefined {
  return drawUntil(game, (special, id) => {
    game.discards.push(id)
    return special
  })
}

/** For a Mic Drop or a Freestyle 5. Special cards met on the way go under the deck. */
export function drawSong(game: ChainState): Tune | undefined {
  return drawUntil<never>(game, (_, id) => void (game.drawPile = [id, ...game.drawPile]))
}

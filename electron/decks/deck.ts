import type { DeckFormat } from '../games/deck-format'
import { readCard } from './cards'
import type { DeckRecord } from './files'
import { batches, paced } from './pace'

/** A card with the names that it goes by. */
export interface Filed {
  /** Stays the same when the card is edited, and when an update moves it within its deck. */
  ref: string
  /** Two cards with one key are duplicates. */
  key: string | null
  card: object
}

export interface Entry extends Filed {
  on: boolean
  state: 'original' | 'edited' | 'added'
}

export interface Deck {
  record: DeckRecord
  kind: 'built-in' | 'own' | 'imported'
  /** What its file holds. */
  base: readonly Filed[]
  /** The same, with the venue's changes on top. */
  entries: readonly Entry[]
}

/** Leaves out duplicates. Cards without a key are told apart by their content, and then by counting. */
export function filed(format: DeckFormat, cards: readonly object[]): Filed[] {
  const seen = new Map<string, number>()
  return cards.flatMap((card) => {
    const key = format.key(card)
    const name = key ?? JSON.stringify(card)
    const before = seen.get(name) ?? 0
    seen.set(name, before + 1)
    if (key === null) return { ref: `${name}#${before}`, key, card }
    return before ? [] : { ref: key, key, card }
  })
}

export function original({ ref, key, card }: Filed, on = true): Entry {
  return { ref, key, card, on, state: 'original' }
}

/** A card that the venue edited stays, as an added one, even if an update has dropped its original. */
export function entriesOf(format: DeckFormat, base: readonly Filed[], record: DeckRecord): Entry[] {
  const off = new Set(record.off)
  const changed = new Map<string, Entry>()
  for (const { ref, card: stored } of record.changed) {
    const { card } = readCard(format, stored)
    if (card) changed.set(ref, { ref, key: format.key(card), card, on: !off.has(ref), state: 'added' })
  }
  const kept = base.map((each): Entry => {
    const { ref } = each
    const edited = changed.get(ref)
    if (!edited) return original(each, !off.has(ref))
    changed.delete(ref)
    return { ...edited, state: 'edited' }
  })
  return [...changed.values()].reverse().concat(kept)
}

/** The built-in decks come last, so a venue's version of a card wins. */
function inPlay(decks: readonly Deck[]): (readonly Entry[])[] {
  const builtIn = (deck: Deck) => Number(deck.kind === 'built-in')
  return decks
    .filter(({ record }) => record.on)
    .sort((a, b) => builtIn(a) - builtIn(b))
    .map(({ entries }) => entries)
}

/** Takes the cards that are switched on from one list after another, and none that it has taken before. */
function mixer(): (entries: readonly Entry[]) => object[] {
  const seen = new Set<string>()
  return (entries) => {
    const cards: object[] = []
    for (const { on, key, card } of entries) {
      if (!on || (key !== null && seen.has(key))) continue
      if (key !== null) seen.add(key)
      cards.push(card)
    }
    return cards
  }
}

/** The cards that are switched on, each once. */
export function mixed(decks: readonly Deck[]): object[] {
  // `flatMap` copies one card at a time.
  return new Array<object>().concat(...inPlay(decks).map(mixer()))
}

export function mixedBetweenPresses(decks: readonly Deck[]): Promise<object[]> {
  return paced(inPlay(decks).flatMap(batches), mixer())
}

/** How many more cards a game needs than these. */
export function lacking(format: DeckFormat, cards: readonly object[]): number {
  return Math.max(0, format.fewest - cards.filter((card) => format.dealt?.(card) ?? true).length)
}

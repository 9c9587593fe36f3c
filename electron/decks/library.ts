import fs from 'node:fs'
import path from 'node:path'
import type { DeckFormat } from '../games/deck-format'
import { type Message, say } from '../games/message'
import { Refused } from '../games/prompt'
import { DECK_FORMATS } from '../games/registry'
import type { Language } from '../night/names'
import type { Supplies } from '../night/state'
import { Stored } from '../storage/stored'
import { readCard } from './cards'
import { type Deck, entriesOf, type Entry, filed, mixed, mixedBetweenPresses } from './deck'
import { type DeckRecord, importedFile, LIBRARY, type LibraryFile } from './files'

export const OWN = 'own'
export const NOT_SAVED = 'decks.refusal.notSaved'

/** A built-in deck besides a format's first. It starts switched off. */
export interface Translation {
  format: string
  language: Language
  cards: readonly object[]
}

function builtInId(language: Language): string {
  return `built-in-${language}`
}

export function formatOf(id: string): DeckFormat {
  const format = Object.hasOwn(DECK_FORMATS, id) ? DECK_FORMATS[id] : undefined
  if (format) return format
  throw new Refused(say('decks.refusal.noFormat', { ids: Object.keys(DECK_FORMATS).join(', ') }))
}

/** Every deck of every game. It keeps the night's supplies in step, and changes nothing it cannot save. */
export class Library {
  readonly folder: string
  readonly notices: Message[]
  private readonly stored: Stored<LibraryFile>
  private decks: Deck[] = []

  /** `supplies` arrives with the built-in decks in it. */
  constructor(
    data: string,
    private readonly supplies: Supplies,
    translations: Translation[],
  ) {
    this.folder = path.join(data, 'decks')
    this.stored = new Stored(this.folder, LIBRARY)
    this.notices = [...this.stored.notices]
    const records = this.stored.value.decks
    for (const [format, layout] of Object.entries(DECK_FORMATS)) {
      const open = (id: string, kind: Deck['kind'], cards: readonly object[], on = true) => {
        const saved = records.find((record) => record.format === format && record.id === id)
        const record = saved ?? { format, id, on, changed: [], off: [] }
        const base = filed(layout, cards)
        this.decks.push({ record, kind, base, entries: entriesOf(layout, base, record) })
      }
      open(builtInId('en'), 'built-in', supplies.decks[format] ?? [])
      for (const other of translations) {
        if (other.format === format) open(builtInId(other.language), 'built-in', other.cards, false)
      }
      open(OWN, 'own', [])
      for (const { id, name, format: its } of records) {
        if (its === format && name !== undefined) open(id, 'imported', this.importedCards(layout, id, name))
      }
      this.supply(format)
    }
    supplies.family = this.family
  }

  get family(): boolean {
    return this.stored.value.family
  }

  setFamily(family: boolean): void {
    this.stored.saveOrRefuse({ family }, NOT_SAVED)
    this.supplies.family = family
  }

  decksOf(format: string): Deck[] {
    formatOf(format)
    return this.decks.filter(({ record }) => record.format === format)
  }

  deck(format: string, id: string): Deck {
    const deck = this.decksOf(format).find(({ record }) => record.id === id)
    if (!deck) throw new Refused(say('decks.refusal.noDeck'))
    return deck
  }

  change(deck: Deck, change: Partial<DeckRecord>): void {
    const record = { ...deck.record, ...change }
    const entries =
      change.changed || change.off ? entriesOf(formatOf(record.format), deck.base, record) : deck.entries
    this.replace([deck], [{ ...deck, record, entries }])
  }

  /** Switches that language's built-in deck on and the others off, for each game that has a choice. */
  setLanguage(language: Language): void {
    const builtIn = this.decks.filter(({ kind }) => kind === 'built-in')
    const chosen = ({ record }: Deck) => record.id === builtInId(language)
    const affected = builtIn.filter(({ record }) => {
      const siblings = builtIn.filter((other) => other.record.format === record.format)
      return siblings.length > 1 && siblings.some(chosen)
    })
    this.replace(
      affected,
      affected.map((deck) => ({ ...deck, record: { ...deck.record, on: chosen(deck) } })),
    )
  }

  /** Takes in a deck whose file has been written. It may be large, so presses are answered meanwhile. */
  async adopt(
    format: string,
    id: string,
    name: string,
    entries: Entry[],
    signal?: AbortSignal,
  ): Promise<void> {
    const record = { format, id, name, on: true, changed: [], off: [] }
    const deck: Deck = { record, kind: 'imported', base: entries, entries }
    const before = this.decks
    const cards = await mixedBetweenPresses([...this.decksOf(format), deck])
    signal?.throwIfAborted()
    // Another change came in between, which this mix does not have.
    if (this.decks !== before) return this.adopt(format, id, name, entries, signal)
    this.keep([...before, deck])
    this.supplies.decks[format] = cards
  }

  remove(deck: Deck): void {
    if (deck.kind === 'built-in') throw new Refused(say('decks.refusal.builtIn'))
    if (deck.kind === 'own') return this.change(deck, { changed: [], off: [] })
    this.replace([deck], [])
    this.discard(deck.record.id)
  }

  /** Removes the file of an imported deck that the library does not list. */
  discard(id: string): void {
    try {
      fs.rmSync(path.join(this.folder, importedFile(id).name))
    } catch {
      // Nothing reads a file that is not listed, so one that stays behind does no harm.
    }
  }

  /** Puts each of `after` in the place of its like in `before`. A deck without one is dropped. */
  private replace(before: Deck[], after: Deck[]): void {
    this.keep(
      this.decks.flatMap((deck) => (before.includes(deck) ? (after[before.indexOf(deck)] ?? []) : deck)),
    )
    for (const format of new Set(before.map(({ record }) => record.format))) this.supply(format)
  }

  private keep(decks: Deck[]): void {
    // The records of games and decks that this version does not have are kept as they are.
    const unknown = this.stored.value.decks.filter(
      ({ format, id }) => !this.decks.some(({ record }) => record.format === format && record.id === id),
    )
    this.stored.saveOrRefuse({ decks: [...decks.map(({ record }) => record), ...unknown] }, NOT_SAVED)
    this.decks = decks
  }

  private supply(format: string): void {
    this.supplies.decks[format] = mixed(this.decksOf(format))
  }

  private importedCards(format: DeckFormat, id: string, name: string): object[] {
    const { cards } = new Stored(this.folder, importedFile(id)).value
    const sound = cards.flatMap((card) => readCard(format, card).card ?? [])
    if (!sound.length || sound.length < cards.length) this.notices.push(say('decks.damaged', { name }))
    return sound
  }
}

import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { filed, original } from '../../../electron/decks/deck'
import { addCard, dropChange, editCard, switchCard } from '../../../electron/decks/editing'
import { formatOf, Library } from '../../../electron/decks/library'

let data
beforeEach(() => void (data = fs.mkdtempSync(path.join(os.tmpdir(), 'next-round-'))))
afterEach(() => fs.rmSync(data, { recursive: true }))

const keywords = (...terms) => terms.map((term) => ({ kind: 'keyword', term, examples: [] }))

function open(cards = keywords('love', 'rain', 'fire')) {
  const supplies: any = { decks: { hossa: cards }, family: false }
  const german = { format: 'hossa', language: 'de' as const, cards: keywords('Liebe', 'Fire') }
  const library = new Library(data, supplies, [german])
  return {
    library,
    supplies,
    english: () => library.deck('hossa', 'built-in-en'),
    terms: () => supplies.decks.hossa.map((card) => card.term),
  }
}

test('opening writes nothing, and deals the English deck in its order', () => {
  expect(open().terms()).toEqual(['love', 'rain', 'fire'])
  expect(fs.readdirSync(data)).toEqual([])
})

test('an update keeps edits, added cards and cards that were switched off', () => {
  const { library, english } = open()
  editCard(library, english(), 'love', { term: 'lover' })
  editCard(library, english(), 'fire', { term: 'flame' })
  switchCard(library, english(), 'rain', false)
  addCard(library, 'hossa', { term: 'beer' })
  expect(open(keywords('sun', 'rain', 'love')).terms()).toEqual(['beer', 'flame', 'sun', 'lover'])
})

test('an edited card gets its original back, and an added one is deleted', () => {
  const { library, english, terms } = open()
  editCard(library, english(), 'love', { term: 'lover' })
  addCard(library, 'hossa', { term: 'beer' })
  dropChange(library, english(), 'love')
  const own = library.deck('hossa', 'own')
  dropChange(library, own, own.entries[0].ref)
  expect(terms()).toEqual(['love', 'rain', 'fire'])
})

test('a change hands the night a new list and leaves the old one alone', () => {
  const { library, supplies } = open()
  const before = supplies.decks.hossa
  addCard(library, 'hossa', { term: 'beer' })
  expect([before.length, supplies.decks.hossa.length]).toEqual([3, 4])
})

test('a card that is already there is no error when added, but no edit may make one', () => {
  const { library, english, terms } = open()
  expect(addCard(library, 'hossa', { term: 'Love!' })).toBe(false)
  expect(() => editCard(library, english(), 'rain', { term: 'LOVE' })).toThrow('decks.refusal.duplicate')
  expect(() => addCard(library, 'hossa', { term: '' })).toThrow('decks.inColumn')
  expect(terms()).toEqual(['love', 'rain', 'fire'])
})

test('a language switches between the built-in decks, and a mix has no card twice', () => {
  const { library, english, terms } = open()
  library.setLanguage('de')
  expect(open().terms()).toEqual(['Liebe', 'Fire'])
  library.change(english(), { on: true })
  expect(terms()).toEqual(['love', 'rain', 'fire', 'Liebe'])
})

test('the family switch reaches the night and outlives a restart', () => {
  const { library, supplies } = open()
  library.setFamily(true)
  expect([supplies.family, open().supplies.family]).toEqual([true, true])
})

test('a built-in deck cannot be deleted', () => {
  const { library, english } = open()
  expect(() => library.remove(english())).toThrow('decks.refusal.builtIn')
})

test('a change that cannot be saved is refused, and changes nothing', () => {
  const { library, terms } = open()
  fs.writeFileSync(path.join(data, 'decks'), '')
  expect(() => addCard(library, 'hossa', { term: 'beer' })).toThrow('decks.refusal.notSaved')
  expect(terms()).toEqual(['love', 'rain', 'fire'])
})

const imported = (count) =>
  filed(
    formatOf('hossa'),
    keywords('Rain', ...Array.from({ length: count }, (_, index) => `term ${index}`)),
  ).map((each) => original(each))

test('a large deck is taken in piece by piece, and a change made meanwhile is kept', async () => {
  const { library, english, terms } = open()
  const adopted = library.adopt('hossa', 'large', 'Large', imported(5000))
  await setImmediate()
  expect(terms()).toHaveLength(3)
  switchCard(library, english(), 'fire', false)
  await adopted
  expect([terms().length, terms()[0], terms().at(-1)]).toEqual([5002, 'Rain', 'love'])
  expect(english().record.off).toEqual(['fire'])
})

test('a deck that nobody waits for any more is not taken in', async () => {
  const { library, terms } = open()
  const waiting = new AbortController()
  const adopted = library.adopt('hossa', 'large', 'Large', imported(5000), waiting.signal)
  waiting.abort()
  await expect(adopted).rejects.toThrow('aborted')
  expect([terms().length, fs.readdirSync(data)]).toEqual([3, []])
})

test('an imported deck whose file is gone is named in a notice', async () => {
  await open().library.adopt('hossa', 'lost', 'Summer', [])
  expect(open().library.notices).toEqual([{ key: 'decks.damaged', params: { name: 'Summer' } }])
})

test('a newer library is refused untouched', () => {
  const file = path.join(data, 'decks', 'library.json')
  fs.mkdirSync(path.dirname(file))
  fs.writeFileSync(file, '{"version":2}')
  expect(() => open()).toThrow('newer Next Round')
  expect(fs.readFileSync(file, 'utf8')).toBe('{"version":2}')
})

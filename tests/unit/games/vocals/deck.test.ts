import { expect, test } from 'vitest'
import { folded } from '../../../../electron/games/text'
import { deck, type VocalsCard } from '../../../../electron/games/vocals/deck'
import { DECKS } from '../../../support/table'

const cards = DECKS.vocals as VocalsCard[]
const recite = cards.filter(({ kind }) => kind === 'recite')
const titlesOf = (some) => some.map(({ title }) => title)
const distinct = (words) => new Set(words.map(folded)).size === words.length

test('there are 207 Recite and 207 Describe cards, and no title comes twice', () => {
  expect([recite.length, cards.length - recite.length]).toEqual([207, 207])
  expect(distinct(titlesOf(cards))).toBe(true)
})

test('every card has four or five forbidden words, and none of them is also a trigger', () => {
  const faulty = ({ forbidden, triggers }) =>
    ![4, 5].includes(forbidden.length) || !distinct([...forbidden, ...triggers])
  expect(titlesOf(cards.filter(faulty))).toEqual([])
})

test('every Recite card has an artist, its own starter and three to five single words as triggers', () => {
  const faulty = ({ artists, starter, triggers }) =>
    !artists.length || !starter || !/^\S+( \S+){2,4}$/.test(triggers.join(' '))
  expect(titlesOf(recite.filter(faulty))).toEqual([])
  expect(distinct(recite.map(({ starter }) => starter))).toBe(true)
})

test('a Recite card’s forbidden words are in alphabetical order, so that they do not read like its hook', () => {
  const unsorted = ({ forbidden }) => forbidden.map(folded).join() !== forbidden.map(folded).sort().join()
  expect(titlesOf(recite.filter(unsorted))).toEqual([])
})

test.each([1, 2, 3, 4, 5])('a tenth of the cards or more are worth %i', (value) => {
  expect(cards.filter(({ points }) => points === value).length).toBeGreaterThanOrEqual(cards.length / 10)
})

test('a family night still has both kinds, and enough for ten turns without a repeat', () => {
  const clean = cards.filter(({ explicit }) => !explicit)
  expect(clean.length).toBeGreaterThan(200)
  expect(clean.filter(({ kind }) => kind === 'recite').length).toBeGreaterThan(25)
})

test('a venue’s Describe card needs only a title and forbidden words', () => {
  const read = (cells) =>
    Object.fromEntries(
      Object.entries(deck.columns).map(([name, column]) => [name, column.read(cells[name] ?? '')]),
    ) as any
  const card = read({ title: 'Jukebox', forbidden: 'coin|song' })
  expect(card).toEqual({
    kind: 'describe',
    title: 'Jukebox',
    artists: [],
    forbidden: ['coin', 'song'],
    starter: '',
    triggers: [],
    points: 3,
    explicit: false,
  })
  expect(deck.check!(card)).toBeUndefined()
  expect(deck.check!(read({ title: 'Jukebox' }))?.column).toBe('forbidden')
})

import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'
import { describe, expect, test } from 'vitest'
import { readDeck } from '../../../../electron/decks/read'
import { deck } from '../../../../electron/games/chain/deck'
import { artistKey, namesOf } from '../../../../electron/games/chain/artists'
import { linkBetween, sameSong, titleKeys } from '../../../../electron/games/chain/links'
import { FAULTS, SONGS, tune } from '../../songs/songs'

describe('the built-in songs', () => {
  const cards = SONGS.filter((song) => deck.dealt!(song))
  const names = [...new Set(SONGS.flatMap((song) => song.artists))]

  test('are 1,500 or more, 300 of them cards, and enough of those for a family night', () => {
    expect(FAULTS).toEqual([])
    expect(SONGS.length).toBeGreaterThanOrEqual(1500)
    expect(cards).toHaveLength(300)
    expect(cards.filter((card) => !card.explicit).length).toBeGreaterThanOrEqual(50)
  })

  test('each have a year, and another only if it is later', () => {
    expect(SONGS.filter(({ year, other_year }) => !year || (other_year && other_year <= year))).toEqual([])
  })

  test('are not repeats of each other', () => {
    const spoken = SONGS.map((song) => titleKeys(song.title)[1])
    const repeats = SONGS.filter((song, place) =>
      SONGS.some((other, at) => at < place && spoken[at] === spoken[place] && sameSong(song, other)),
    )
    expect(repeats).toEqual([])
  })

  test('spell each artist in one way, the usual one', () => {
    const keys = names.map(artistKey)
    expect(names.filter((name, at) => keys.indexOf(keys[at]) !== at || namesOf(name)[0] !== name)).toEqual([])
  })

  test('give each card ten links or more', () => {
    const hasTen = (card) => {
      let links = 0
      return SONGS.some((song) => song !== card && linkBetween(card, song) && ++links === 10)
    }
    expect(cards.filter((card) => !hasTen(card))).toEqual([])
  })

  test('are marked explicit if the title swears', () => {
    const swearing = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
    expect(SONGS.filter((song) => !song.explicit && swearing.hasMatch(song.title))).toEqual([])
  })
})

describe('a venue’s songs', () => {
  const read = (...rows) => readDeck(deck, Buffer.from([['title', 'artists'], ...rows].join('\n')))

  test('need only title and artists, and are then cards', async () => {
    expect((await read(['1999', 'Prince'])).cards).toEqual([
      { ...tune('1999', ['Prince']), card: true, explicit: false },
    ])
  })

  test('need an artist', async () => {
    expect((await read(['Juicy', ''])).faults).toMatchObject([{ row: 2, column: 'artists' }])
  })

  test('are duplicates under another name of the artist, but not under another artist', async () => {
    const { warnings } = await read(['Changes', '2Pac'], ['Changes', 'David Bowie'], ['changes', 'Tupac'])
    expect(warnings).toMatchObject([{ row: 4, message: { key: 'decks.warning.duplicate' } }])
  })
})

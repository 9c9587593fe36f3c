import { type Column, type DeckFormat, list, orElse, text, whole, yesOrNo } from '../deck-format'
import { folded } from '../text'
import { artistKey } from './artists'
import { FIRST_YEAR, LAST_YEAR, MAX_ARTIST_LENGTH, MAX_ARTISTS, MAX_TITLE_LENGTH } from './links'

export interface Song {
  title: string
  /** The lead first, then the guests. */
  artists: string[]
  year: number | null
  /** Where the single and its album came out in different years. */
  other_year: number | null
  /** Also dealt. The other songs are only looked up. */
  card: boolean
  explicit: boolean
}

const credits = list(MAX_ARTISTS, MAX_ARTIST_LENGTH)
const artists: Column<string[]> = {
  expected: credits.expected,
  read(cell) {
    const names = credits.read(cell)
    return names?.length ? names : undefined
  },
}
const year = orElse(whole(FIRST_YEAR, LAST_YEAR), null)

export const deck: DeckFormat<Song> = {
  file: 'chain.csv',
  columns: {
    title: text(MAX_TITLE_LENGTH),
    artists,
    year,
    other_year: year,
    card: orElse(yesOrNo(), true),
    explicit: orElse(yesOrNo(), false),
  },
  fewest: 12,
  key: (song) => `${folded(song.title)}/${artistKey(song.artists[0] ?? '')}`,
  dealt: (song) => song.card,
}

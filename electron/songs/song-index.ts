import MiniSearch, { type Query, type SearchResult } from 'minisearch'
import { namesOf, spelling } from '../games/chain/artists'
import type { Song } from '../games/chain/deck'
import { titleKeys } from '../games/chain/links'
import { termsOf, wordsOf } from './words'

const MAX_RESULTS = 8
/** Each word is a walk through the index, and no song needs more to be found. */
const MAX_WORDS = 10

interface Entry {
  id: number
  song: Song
  /** The title and the artists' names, each run together: "loseyourself", "jayz". */
  titles: string[]
  names: string[]
}

const distinct = (terms: string[]) => [...new Set(terms)]

/** Two swapped letters are two edits. In a short word that would match nearly anything. */
function typosIn(term: string): number | false {
  if (term.length < 4) return false
  return term.length < 6 ? 1 : 2
}

/** The words are scored by their rarity, which knows nothing of a whole title or of what a bar has heard. */
function weightOf({ song, titles, names }: Entry, typed: string): number {
  const fame = song.card ? 2 : 1
  if (titles.includes(typed)) return 8 * fame
  if (titles.some((title) => typed.startsWith(title) && names.includes(typed.slice(title.length)))) return 64
  if (names.includes(typed)) return 6 * fame
  return (titles.some((title) => title.startsWith(typed)) ? 3 : 1) * fame
}

export class SongIndex {
  private readonly entries: Entry[] = []
  private readonly words = new MiniSearch<{ id: number; title: string; artists: string }>({
    fields: ['title', 'artists'],
    searchOptions: { boost: { title: 1.5 }, fuzzy: typosIn },
  })

  add(songs: Song[]): void {
    for (const song of songs) {
      const names = song.artists.flatMap(namesOf)
      const entry = {
        id: this.entries.length,
        song,
        titles: titleKeys(song.title),
        names: names.map(spelling),
      }
      this.entries.push(entry)
      this.words.add({
        id: entry.id,
        title: distinct([...termsOf(song.title), ...entry.titles]).join(' '),
        artists: distinct([...names.flatMap(termsOf), ...entry.names]).join(' '),
      })
    }
  }

  /** The songs that a few sloppy letters most likely mean, best first. */
  search(text: string): Song[] {
    const words = wordsOf(text).slice(0, MAX_WORDS)
    if (!words.length) return []
    const typed = spelling(text.trim())
    const begun = words.at(-1)
    // One or two letters begin too many words to look them all up, and "the" is in too many songs.
    const prefix = (term: string) => term.length > 2 && (term === begun || term === typed)
    const queries = distinct(words.filter((word) => word.length > 1 && word !== 'the'))
    const every: Query = { combineWith: 'AND', queries }
    const found = this.words.search(
      { combineWith: 'OR', queries: words.length > 1 ? [every, typed] : [typed] },
      { prefix },
    )
    return this.best(found.length ? found : this.words.search({ queries }, { prefix }), typed)
  }

  private best(found: SearchResult[], typed: string): Song[] {
    return found
      .flatMap(({ id, score }) => {
        const entry = this.entries[id as number]
        return entry ? { song: entry.song, score: score * weightOf(entry, typed) } : []
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_RESULTS)
      .map(({ song }) => song)
  }
}

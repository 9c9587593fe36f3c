import { artistKey } from './artists'
import { isUsed, tuneOf, undrafted } from './chain'
import type { Song } from './deck'
import { type Tune, yearsOf } from './links'
import type { ChainState, Link } from './state'

type Key = string | number

/** Every view asks for hints, so a deck is sorted once: a large one must not slow each press. */
const SHELVES = new WeakMap<readonly Song[], Map<Key, Song[]>>()

function keysOf(song: Tune): Key[] {
  return [...song.artists.map(artistKey), ...yearsOf(song)]
}

function shelvesOf(cards: readonly Song[]): Map<Key, Song[]> {
  const known = SHELVES.get(cards)
  if (known) return known
  const shelves = new Map<Key, Song[]>()
  for (const song of cards) {
    for (const key of keysOf(song)) {
      const shelf = shelves.get(key) ?? []
      shelf.push(song)
      shelves.set(key, shelf)
    }
  }
  SHELVES.set(cards, shelves)
  return shelves
}

/** Of a song that was only spoken, what joined it may be known. */
function cluesTo({ song, joint }: Link): Key[] {
  if (song) return keysOf(song)
  if (joint?.by === 'artist') return joint.artist ? [artistKey(joint.artist)] : []
  return joint?.year ? [joint.year] : []
}

/** Unused cards that link to the last song, by artist first. They follow the deck's order, never the pile's. */
export function songsThatLink({ cards, links }: ChainState, most: number): Tune[] {
  const last = links.at(-1)
  const shelves = shelvesOf(undrafted(cards))
  const found = new Set<Song>()
  for (const song of (last ? cluesTo(last) : []).flatMap((key) => shelves.get(key) ?? [])) {
    if (found.size === most) break
    if (!isUsed(links, song)) found.add(song)
  }
  return [...found].map(tuneOf)
}

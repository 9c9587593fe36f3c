import { z } from 'zod'
import { oneLine } from '../text'
import { artistKey, spelling } from './artists'
import type { Song } from './deck'

export type Tune = Pick<Song, 'title' | 'artists' | 'year' | 'other_year'>

export type Link = { by: 'artist'; artist: string } | { by: 'year'; year: number }

export const MAX_TITLE_LENGTH = 120
export const MAX_ARTIST_LENGTH = 80
export const MAX_ARTISTS = 12
export const FIRST_YEAR = 1800
export const LAST_YEAR = 2100

const line = (maxLength: number) => z.string().max(maxLength).overwrite(oneLine).min(1)
const year = z.int().min(FIRST_YEAR).max(LAST_YEAR).nullable().default(null)

/** A player gives the artist or the year, so either may be missing. */
export const tuneSchema: z.ZodType<Tune> = z.object({
  title: line(MAX_TITLE_LENGTH),
  artists: z.array(line(MAX_ARTIST_LENGTH)).max(MAX_ARTISTS).default([]),
  year,
  other_year: year,
})

/** Nobody says a subtitle or "(Remix)" aloud, but "(Part 2)" is another song. */
function spokenTitle(title: string): string {
  return title.replace(/[([](?!p(?:ar)?t\b)[^()[\]]*[)\]]/gi, ' ').trim() || title
}

export function yearsOf(tune: Tune): number[] {
  return [tune.year, tune.other_year].filter((released) => released !== null)
}

function sharedArtist(a: Tune, b: Tune): string | undefined {
  const others = b.artists.map(artistKey)
  return a.artists.find((artist) => others.includes(artistKey(artist)))
}

/** A shared artist, as `a` spells them, or else a shared year of release. */
export function linkBetween(a: Tune, b: Tune): Link | null {
  const artist = sharedArtist(a, b)
  if (artist) return { by: 'artist', artist }
  const shared = yearsOf(a).find((released) => yearsOf(b).includes(released))
  return shared ? { by: 'year', year: shared } : null
}

/** Two titles are the same if they have one of these in common. */
export function titleKeys(title: string): string[] {
  return [spelling(title), spelling(spokenTitle(title))]
}

/** Each hint is held against every song of the round, so a title is taken apart only once. */
const TITLE_KEYS = new WeakMap<Tune, string[]>()

function keysOf(tune: Tune): string[] {
  const keys = TITLE_KEYS.get(tune) ?? titleKeys(tune.title)
  TITLE_KEYS.set(tune, keys)
  return keys
}

/** Songs may share a title, so the artists decide, and the years where an artist was not given. */
export function sameSong(a: Tune, b: Tune): boolean {
  const keys = keysOf(b)
  if (!keysOf(a).some((key) => keys.includes(key))) return false
  if (a.artists.length && b.artists.length) return sharedArtist(a, b) !== undefined
  return !yearsOf(a).length || !yearsOf(b).length || linkBetween(a, b) !== null
}

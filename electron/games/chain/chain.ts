import { current, type Draft, isDraft } from 'immer'
import { type SeatId, seatsAfter, seatsIn } from '../seats'
import { sameSong, type Tune } from './links'
import type { ChainState, Link } from './state'

/** The seats that are still in this round. */
export function standing(game: ChainState): SeatId[] {
  return seatsIn(game).filter((seat) => !game.out.includes(seat))
}

/** The other seats that are still in, in the order of play. */
export function standingAfter(game: ChainState, from: SeatId): SeatId[] {
  return seatsAfter(game, from, game.direction).filter((seat) => !game.out.includes(seat))
}

export function nextSeat(game: ChainState, from: SeatId): SeatId {
  return standingAfter(game, from)[0] ?? from
}

/** For reading a long list. A draft would wrap every item that is looked at, anew in each step. */
export function undrafted<Item>(list: readonly Item[]): readonly Item[] {
  return isDraft(list) ? current<readonly Item[]>(list as Draft<Item>[]) : list
}

/** The chain on the table: the songs since the last card or wild song, that one included. */
export function currentChain(game: ChainState): Link[] {
  const links = undrafted(game.links)
  const start = links.findLastIndex(({ kind }) => kind === 'card' || kind === 'wild')
  return links.slice(Math.max(0, start))
}

export function isUsed(links: readonly Link[], song: Tune): boolean {
  return undrafted(links).some((link) => link.song && sameSong(link.song, song))
}

/** A copy without the deck's own columns. */
export function tuneOf({ title, artists, year, other_year }: Tune): Tune {
  return { title, artists: [...artists], year, other_year }
}

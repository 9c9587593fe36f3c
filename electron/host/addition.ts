import type { SeatId } from '../games/seats'
import type { Language } from '../night/names'
import type { Entry, MenuContext } from './menu'
import type { Confided, Shared } from './view-types'

/** What a feature adds to the views and the menu. It calls `host.touch()` when any of this changes. */
export interface Addition {
  shared?(): Partial<Shared>
  confided?(): Partial<Confided>
  /** The name of the key that buzzes for a seat, where it is not the usual one. */
  buzzKey?(seat: SeatId, place: number): string | null | undefined
  /** Entries for the menu's first page, which may open pages of their own. */
  menu?(context: MenuContext): Entry[]
  /** Entries that follow the current question's own choices on the strip. */
  offers?(context: MenuContext): Entry[]
  /** Called before the venue's language changes. It may refuse. */
  switchLanguage?(language: Language): void
}

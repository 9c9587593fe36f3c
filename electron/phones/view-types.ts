import type { Message, PersonId } from '../games/message'
import type { SeatView } from '../host/view-types'
import type { Language } from '../night/names'
import type { Address } from './addresses'
import type { Settings } from './formats'

export interface PlaceView {
  id: PersonId
  name: string
  /** Every player there has a phone, so only one of them can come back to it. */
  full: boolean
}

/** Why a guest has nothing to do. `benched` is during a game that their table sits out. */
export type Lull = 'next' | 'benched' | 'break' | 'watch' | 'over'

export type Standing =
  | { status: 'off' }
  | { status: 'join'; places: PlaceView[]; byTables: boolean }
  | { status: 'waiting' }
  | {
      status: 'in'
      name: string
      place: string
      /** Null between games, and while the guest's table sits one out. */
      seat: SeatView | null
      passTo: { id: PersonId; name: string } | null
      buzzer: boolean
      lull: Lull
    }

export type PhoneView = Standing & { language: Language }

/** How the room gets in. The stage is told only while phones are on. */
export interface Invitation {
  /** Without `http://`. Null while there is nothing to listen on. */
  address: string | null
  wifi: Settings['wifi']
  joined: number
  gotThrough: boolean
  /** The moderator has asked for the code to fill the stage. */
  large: boolean
}

export interface GuestView {
  id: number
  player: PersonId | null
  name: string
  place: string
  waiting: boolean
  /** Letting them in would put another phone out. */
  replaces: boolean
  online: boolean
}

export interface PhonesView {
  settings: Settings
  addresses: Address[]
  fault: Message | null
  guests: GuestView[]
  /** The players that a phone can be handed: those without one, or whose own is away. */
  vacant: PersonId[]
}

declare module '../host/view-types' {
  interface Shared {
    phones: Invitation
  }
  interface Confided {
    phones: PhonesView
  }
}

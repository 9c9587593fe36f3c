import { z } from 'zod'
import type { Message } from '../games/message'
import { PRESSES } from '../host/moderator'
import type { ConsoleView, Sound, StageView } from '../host/view-types'

const word = z.string().max(200)

/** What a page with the moderator's token may send. */
export const request = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('key'),
    key: z.object({ key: word, code: word, control: z.boolean(), alt: z.boolean(), repeat: z.boolean() }),
  }),
  z.object({ type: z.literal('press'), press: z.enum(PRESSES) }),
  z.object({
    type: z.literal('choose'),
    id: word,
    prompt: word,
    value: z.unknown().optional(),
    /** The seat that the laptop is turned to. */
    as: z.object({ seat: word, player: word.optional() }).optional(),
  }),
  z.object({ type: z.literal('rename'), person: word, name: z.string() }),
  z.object({ type: z.literal('typing'), typing: z.boolean() }),
  z.object({ type: z.literal('cover'), covered: z.boolean() }),
  z.object({ type: z.literal('cancel-input') }),
  z.object({ type: z.literal('feature'), name: word, message: z.unknown() }),
  z.object({ type: z.literal('sound'), locked: z.boolean() }),
  z.object({ type: z.literal('show-stage') }),
])

export type Request = z.infer<typeof request>

export type Page = 'stage' | 'console' | 'phone'

export interface Handshake {
  page: Page
  token: string
}

export interface FromPage {
  /** Answered with the reason if it is refused, else with null. */
  request(request: Request, answer: (refusal: Message | null) => void): void
}

export interface ToPage {
  view(view: StageView | ConsoleView): void
  /** Sent once and never kept, so that a reload replays nothing. */
  sounds(sounds: Sound[]): void
  /** Whether this is the one page that plays. */
  speaker(chosen: boolean): void
}

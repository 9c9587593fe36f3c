import { z } from 'zod'
import type { Message } from '../games/message'
import { wish } from './formats'
import type { PhoneView } from './view-types'

const MAX_VALUE_LENGTH = 1000

const word = z.string().max(200)

/** The phone draws its own token, so that a lost answer cannot cost it its seat. */
export const handshake = z.object({ token: z.string().regex(/^[\w-]{32,64}$/) })

/** All that a guest can send. None of it says who they are or when they tapped. */
export const tap = z.discriminatedUnion('type', [
  wish.extend({ type: z.literal('join') }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('uncover'), player: word }),
  z.object({ type: z.literal('buzz'), prompt: word.optional() }),
  z.object({
    type: z.literal('choose'),
    id: word,
    prompt: word,
    value: z
      .unknown()
      .refine((value) => JSON.stringify([value]).length <= MAX_VALUE_LENGTH)
      .optional(),
  }),
])

export type Tap = z.infer<typeof tap>

export interface FromPhone {
  /** Answered with the reason if it is refused, else with null. */
  tap(tap: Tap, answer: (refusal: Message | null) => void): void
}

export interface ToPhone {
  view(view: PhoneView): void
  /** To be answered at once. */
  probe(answer: (echo: true) => void): void
}

import { z } from 'zod'

const MAX_SLOTS = 12

const withId = { id: z.string().max(40).optional() }
const act = z.union([
  z.object({ ...withId, title: z.string().max(40), length: z.enum(['short', 'book']) }),
  z.object({ ...withId, minutes: z.int().min(1).max(120) }),
])
export const order = z.array(act).max(MAX_SLOTS)

export const TEMPLATES = {
  name: 'templates.json',
  version: 1,
  schema: z.object({ templates: z.array(z.object({ name: z.string(), order })).default([]) }),
}

export type Templates = z.infer<typeof TEMPLATES.schema>

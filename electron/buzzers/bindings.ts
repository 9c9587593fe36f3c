import { z } from 'zod'
import { type Message, say, verbatim } from '../games/message'
import { PRESSES } from '../host/moderator'
import { BUZZ_KEYS } from '../input/keys'

export const MAX_NAME_LENGTH = 200

const name = z.string().max(MAX_NAME_LENGTH)
const count = z.number().int().min(0)

/** A press of the clicker, or a desk by its place, since seat ids change from game to game. */
export const role = z.union([z.enum(PRESSES), count.lt(BUZZ_KEYS.length)])

const control = z.union([
  z.object({ code: name, label: name }),
  /** `unit` tells pads of one model apart. */
  z.object({ model: name, unit: count, button: count }),
])

export type Role = z.infer<typeof role>
export type Control = z.infer<typeof control>

export const BUZZERS = {
  name: 'buzzers.json',
  version: 1,
  /** A role has one control at most, and a control one role. */
  schema: z.object({ bindings: z.array(z.object({ role, control })).default([]) }),
}

export type Bindings = z.infer<typeof BUZZERS.schema>

export function sameControl(a: Control, b: Control): boolean {
  if ('code' in a) return 'code' in b && a.code === b.code
  return 'model' in b && a.model === b.model && a.unit === b.unit && a.button === b.button
}

const BUZZ_SET = /buzz|054c\W+(product\W+)?(0002|1000)\b/i
/** The buttons of one handset, in the order in which a Buzz! set numbers them. */
const BUZZ_COLOURS = ['red', 'yellow', 'green', 'orange', 'blue']

/** Without the vendor and product numbers that browsers add. */
export function padName({ model, unit }: { model: string; unit: number }): Message {
  const plain = model.replace(/\s*\([^()]*(vendor|standard gamepad)[^()]*\)$|^\w{1,4}-\w{1,4}-/i, '')
  const pad = BUZZ_SET.test(model) ? say('buzzers.control.buzzSet') : plain || say('buzzers.control.gamepad')
  return unit ? say('buzzers.control.twin', { pad, number: unit + 1 }) : verbatim(pad)
}

export function controlName(control: Control): Message {
  if ('code' in control) return say('stage.key', { key: control.label })
  const { model, button } = control
  const pad = padName(control)
  if (!BUZZ_SET.test(model)) return say('buzzers.control.button', { pad, number: button + 1 })
  const handset = Math.floor(button / BUZZ_COLOURS.length) + 1
  return say(`buzzers.control.${BUZZ_COLOURS[button % BUZZ_COLOURS.length]}`, { pad, handset })
}

import fs from 'node:fs'
import path from 'node:path'
import { writeFileSync } from 'atomically'
import type { z } from 'zod'
import { type Message, say } from '../games/message'
import { Refused } from '../games/prompt'
import { causeOf, codeOf, refuseNewer } from './faults'

export interface StoredFormat<Value> {
  name: string
  version: number
  /** Given `{}`, it yields the defaults. */
  schema: z.ZodType<Value>
  /** Readable by its owner alone. */
  secret?: boolean
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    return null
  }
}

/** A small versioned JSON file in the data folder, replaced whole on each change. */
export class Stored<Value extends object> {
  value: Value
  readonly notices: Message[] = []
  private readonly file: string
  private damaged = false

  constructor(
    folder: string,
    private readonly format: StoredFormat<Value>,
  ) {
    this.file = path.join(folder, format.name)
    const content = this.read()
    if (content && typeof content === 'object' && 'version' in content) {
      refuseNewer(this.file, content.version, format.version)
    }
    const { data } = format.schema.safeParse(content)
    this.value = data ?? format.schema.parse({})
    this.damaged = !data
    if (this.damaged) this.notices.push(say('notice.fileDamaged', { file: this.file }))
  }

  /** Returns why it could not be saved. The change holds until the app closes in any case. */
  save(change: Partial<Value> = {}): Message | null {
    this.value = { ...this.value, ...change }
    const { version, secret } = this.format
    try {
      if (this.damaged && fs.existsSync(this.file))
        fs.renameSync(this.file, `${this.file}.damaged-${Date.now()}`)
      this.damaged = false
      const text = `${JSON.stringify({ version, ...this.value }, null, 2)}\n`
      writeFileSync(this.file, text, { mode: secret ? 0o600 : 0o644, timeout: 100 })
      return null
    } catch (error) {
      return causeOf(error)
    }
  }

  /** For a change that must not hold unless it is on disk. */
  saveOrRefuse(change: Partial<Value>, refusal = 'refusal.notSaved'): void {
    const before = this.value
    const cause = this.save(change)
    if (!cause) return
    this.value = before
    throw new Refused(say(refusal, { cause }))
  }

  private read(): unknown {
    try {
      return parsed(fs.readFileSync(this.file, 'utf8'))
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return {}
      throw error
    }
  }
}

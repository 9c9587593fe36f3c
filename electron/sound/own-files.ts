import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { MAX_TERM_LENGTH } from '../games/hossa/deck'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import { folded, oneLine } from '../games/text'
import { causeOf } from '../storage/faults'
import type { Stored } from '../storage/stored'
import { isCue } from './levels'
import type { OwnFile, SoundSettings } from './settings'
import { lengthOfWave, WAVE_RATE } from './wave'

export const LIMITS = {
  seconds: { cue: 10, card: 300 },
  /** Of the file that is chosen, before it is decoded. */
  megabytes: 20,
  cards: 50,
  termLength: MAX_TERM_LENGTH,
  titleLength: 60,
  rate: WAVE_RATE,
}

type Place = Pick<OwnFile, 'use' | 'target'>

/** The venue's own audio: files in the folder `audio`, and their list in the settings. */
export class OwnFiles {
  readonly folder: string

  constructor(
    data: string,
    private readonly settings: Stored<SoundSettings>,
  ) {
    this.folder = path.join(data, 'audio')
  }

  get all(): OwnFile[] {
    return this.settings.value.files
  }

  find({ use, target }: Place): OwnFile | undefined {
    return this.all.find((own) => own.use === use && folded(own.target) === folded(target))
  }

  isMissing({ file }: OwnFile): boolean {
    return !fs.existsSync(path.join(this.folder, file))
  }

  async put(given: Place & { title: string }, wave: Buffer): Promise<void> {
    const place = { use: given.use, target: oneLine(given.target) }
    this.check(place)
    const length = lengthOfWave(wave)
    if (!length) throw new Refused(say('audio.refusal.format', { rate: WAVE_RATE }))
    const seconds = LIMITS.seconds[place.use]
    if (length > seconds * 1000) throw new Refused(say('audio.refusal.tooLong', { seconds }))

    const title = Array.from(oneLine(given.title) || place.target).slice(0, LIMITS.titleLength)
    // A new name each time, so that no stage plays the file before from its cache.
    const own = { ...place, title: title.join(''), length, file: `${randomUUID()}.wav` }
    try {
      await fs.promises.mkdir(this.folder, { recursive: true })
      await fs.promises.writeFile(path.join(this.folder, own.file), wave)
      this.replace(this.find(place), own)
    } catch (error) {
      await this.discard(own)
      throw error instanceof Refused
        ? error
        : new Refused(say('audio.refusal.notSaved', { cause: causeOf(error) }))
    }
  }

  remove(place: Place): void {
    const own = this.find(place)
    if (!own) throw new Refused(say('audio.refusal.noFile', { target: place.target }))
    this.replace(own)
  }

  private check(place: Place): void {
    const { use, target } = place
    if (use === 'cue') {
      if (!isCue(target)) throw new Refused(say('audio.refusal.noCue', { target }))
    } else if (!target || target.length > LIMITS.termLength) {
      throw new Refused(say('audio.refusal.term', { most: LIMITS.termLength }))
    } else if (!this.find(place) && this.all.filter((own) => own.use === use).length >= LIMITS.cards) {
      throw new Refused(say('audio.refusal.tooMany', { most: LIMITS.cards }))
    }
  }

  /** The old file goes only once the list without it is on disk. */
  private replace(old: OwnFile | undefined, ...added: OwnFile[]): void {
    const files = [...this.all.filter((own) => own !== old), ...added]
    this.settings.saveOrRefuse({ files }, 'audio.refusal.notSaved')
    if (old) void this.discard(old)
  }

  /** A file that stays behind only takes up room. */
  private discard({ file }: OwnFile): Promise<void> {
    return fs.promises.rm(path.join(this.folder, file)).catch(() => undefined)
  }
}

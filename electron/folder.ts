import fs from 'node:fs'
import { builtInDecks } from './decks/built-in'
import { english } from './english'
import { FEATURES } from './feature'
import type { Flags } from './flags'
import type { Message } from './games/message'
import { Refused } from './games/prompt'
import { newPlan } from './night/plan'
import type { LengthPreset, Supplies } from './night/state'
import { openNight } from './opening'
import { RESOURCES } from './paths'
import { CannotStart, causeOf, codeOf } from './storage/faults'
import { SETTINGS, TOKENS } from './storage/formats'
import { lockFolder } from './storage/lock'
import { Nights } from './storage/nights'
import { finishRestore } from './storage/restore'
import { Stored } from './storage/stored'

const REMEDIES: Record<string, string> = {
  'disk.full': 'Delete some files from that disk and start again',
  'disk.readOnly': 'Make it writable and start again',
  'disk.denied': 'Allow this user to read and write it and start again',
}

function unusable(folder: string, cause: Message): CannotStart {
  const remedy = REMEDIES[cause.key]
  const advice = `${remedy ? `${remedy}, or name` : 'Name'} another with --data.`
  return new CannotStart(`Cannot use the data folder ${folder}: ${english(cause)}. ${advice}`)
}

/** Reads all but the night itself, and writes nothing, so a folder that is refused stays as it was. */
export function readFolder(data: string, length: LengthPreset) {
  const decks = builtInDecks(RESOURCES)
  const supplies: Supplies = { decks, length, plan: newPlan(), language: 'en', family: false, phones: [] }
  return {
    supplies,
    settings: new Stored(data, SETTINGS),
    tokens: new Stored(data, TOKENS),
    features: FEATURES.map(({ name, open }) => ({ name, ...open(data, supplies) })),
    nights: new Nights(data),
  }
}

/** Takes the data folder for this host, with its night open. */
export async function openFolder(flags: Flags) {
  let unlock: (() => void) | undefined
  try {
    fs.mkdirSync(flags.data, { recursive: true })
    fs.accessSync(flags.data, fs.constants.R_OK | fs.constants.W_OK)
    unlock = await lockFolder(flags.data)
    finishRestore(flags.data)
    const folder = readFolder(flags.data, flags.length)
    const { nights, settings, tokens, features, supplies } = folder
    const night = openNight(nights, flags, supplies)
    const fault = nights.flush()
    if (fault) throw unusable(flags.data, fault)
    if (!flags.token) tokens.save()
    const notices = [nights, settings, tokens, ...features].flatMap((part) => part.notices ?? [])
    return { ...folder, ...night, token: flags.token ?? tokens.value.moderator, notices, unlock }
  } catch (error) {
    unlock?.()
    if (error instanceof Refused) throw new CannotStart(english(error.reason))
    throw codeOf(error) ? unusable(flags.data, causeOf(error)) : error
  }
}

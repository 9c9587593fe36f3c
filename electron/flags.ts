import path from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { version } from '../package.json'
import { english } from './english'
import type { GameId } from './games/game'
import { Refused } from './games/prompt'
import { MAX_SEED } from './games/random'
import { GAME_IDS, rulesOf } from './games/registry'
import { requireName } from './night/names'
import { MAX_HEADS } from './night/seating'
import type { LengthPreset } from './night/state'
import { DEFAULT_DATA } from './paths'

const DEFAULT_PORT = 4747

export interface Flags {
  data: string
  port: number
  token?: string
  seed?: number
  game?: GameId
  seats?: string[]
  length: LengthPreset
}

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`Use a whole number from 0 to ${max}.`)
  }
}

function folder(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('Name a folder.')
  return path.resolve(text)
}

function token(text: string): string {
  if (/^[!-~]([ -~]{0,198}[!-~])?$/.test(text)) return text
  throw new InvalidArgumentError('Use 1 to 200 ASCII characters, with no space at either end.')
}

function names(text: string): string[] {
  const given = text.replace(/,\s*$/, '').split(',')
  if (given.length > MAX_HEADS) throw new InvalidArgumentError(`Name ${MAX_HEADS} seats at most.`)
  try {
    return given.reduce<string[]>((taken, name) => [...taken, requireName(name, taken)], [])
  } catch (error) {
    throw error instanceof Refused ? new InvalidArgumentError(english(error.reason)) : error
  }
}

export function gameOption(description: string): Option {
  return new Option('--game <game>', description).choices(GAME_IDS)
}

function checkSeats(command: Command): void {
  const { game, seats } = command.opts<Flags>()
  if (!game || !seats) return
  const { min, max } = rulesOf(game).seating
  if (seats.length >= min && seats.length <= max) return
  const allowed = min === max ? min : `${min} to ${max}`
  command.error(`error: ${game} takes ${allowed} seats, and --seats names ${seats.length}.`)
}

/** Gives a command the flags that the desktop app and `serve` share. */
export function withFlags(command: Command, action: (flags: Flags) => void | Promise<void>): Command {
  return command
    .option('--data <dir>', 'where nights and settings are kept', folder, DEFAULT_DATA)
    .option('--port <n>', 'the port to try first; 0 takes any', wholeNumber(65535), DEFAULT_PORT)
    .option('--token <text>', 'the moderator’s token, instead of the stored one', token)
    .option('--seed <n>', 'shuffle a new night the same way each time', wholeNumber(Number.MAX_SAFE_INTEGER))
    .addOption(gameOption('start this game at once'))
    .option('--seats <names>', 'the seats’ names, such as "Uta,Andrea,Martina,Tommy"', names)
    .addOption(
      new Option('--length <length>', 'how long games are').choices(['short', 'book']).default('short'),
    )
    .action((flags: Flags) => {
      checkSeats(command)
      return action({ ...flags, seed: flags.seed === undefined ? undefined : flags.seed % (MAX_SEED + 1) })
    })
}

export function program(): Command {
  return new Command('next-round')
    .description('Game nights for bars. With no command, opens the desktop app.')
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Run next-round --help for the flags.')
}

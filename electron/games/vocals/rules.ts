import type { Game, Laid, StartContext } from '../game'
import type { Staleness } from '../piles'
import type { Prompt, SeatAudience, Step } from '../prompt'
import { firstSeat, isIn, type SeatId } from '../seats'
import { bonusPrompt, choosePlayerPrompt, offerPrompt } from './bonus-cards'
import { composePile } from './piles'
import { playPrompt } from './play'
import { handPrompt, preparePrompt, readyPrompt } from './preparation'
import { roleOf } from './roles'
import { hints, scene, type VocalsArena } from './scene'
import { isHidden, type Team, type VocalsState } from './state'
import { answerPrompt, revealPrompt, stealPrompt, unreachedPrompt } from './steals'
import { fixPrompt, tallyPrompt } from './tally-prompts'
import { appointWatcher, beforeTheDraw, finishTurn, newTurn } from './turns'

const newTeam = (): Team => ({ due: 0, bonuses: [] })

function start(
  table: Laid<VocalsState>,
  staleness: Staleness,
  _step: Step,
  { phones }: StartContext,
): VocalsState {
  const drawPile = composePile(table, staleness)
  const { cards, ending } = table.options
  const teams = Object.fromEntries(table.seats.map(({ id }) => [id, newTeam()]))
  const game: VocalsState = {
    ...table,
    options: { cards: cards === 'auto' ? (phones ? 'hidden' : 'open') : cards, ending },
    phase: { name: 'ready' },
    turn: newTurn({ seats: table.seats, teams }, firstSeat(table)),
    lap: 1,
    teams,
    drawPile,
    discards: [],
    seen: [],
    skipped: [],
    chosen: [],
  }
  beforeTheDraw(game)
  return game
}

function moderatorPrompt(game: VocalsState): Prompt {
  const { phase } = game
  switch (phase.name) {
    case 'bonus':
      return bonusPrompt(game, phase)
    case 'choose-player':
      return choosePlayerPrompt(game, phase)
    case 'ready':
      return readyPrompt(game)
    case 'offer':
      return offerPrompt(game, phase)
    case 'prepare':
      return preparePrompt(game, phase.errand)
    case 'play':
      return playPrompt(game, phase.at)
    case 'write':
      return revealPrompt(game, phase)
    case 'steal':
      return stealPrompt(game, phase)
    case 'unreached':
      return unreachedPrompt(game)
    case 'tally':
      return tallyPrompt(game)
    case 'fix':
      return fixPrompt(game, phase.at)
  }
}

function narrowed({ ask, choices }: Prompt, ...ids: string[]): Prompt | null {
  const allowed = choices.filter(({ id }) => ids.includes(id))
  return allowed.length ? { ask, choices: allowed } : null
}

function seatPrompt(game: VocalsState, actor: SeatAudience): Prompt | null {
  const { phase } = game
  const role = roleOf(game, actor)
  if ('seat' in phase) return actor.seat === phase.seat ? moderatorPrompt(game) : null
  if (phase.name === 'write') return role === 'writer' ? answerPrompt(phase, actor.seat) : null
  if (role === 'watcher')
    return narrowed(moderatorPrompt(game), 'go', 'correct', 'pass', 'penalty', 'convert')
  if (role !== 'holder') return null
  if (phase.name === 'prepare') return handPrompt(game)
  // Open cards wait for the moderator, who sees whether the guessers have turned around.
  if (phase.name === 'offer' || (phase.name === 'ready' && isHidden(game))) return moderatorPrompt(game)
  return phase.name === 'play' ? narrowed(moderatorPrompt(game), 'pass', 'convert') : null
}

function onLaptop(game: VocalsState): SeatAudience[] {
  const { seat, holder, watcher } = game.turn
  const holding = ['ready', 'offer', 'prepare', 'play'].includes(game.phase.name)
  return holding && isHidden(game) ? [{ seat, player: holder }, ...(watcher ? [watcher] : [])] : []
}

function presenceChanged(game: VocalsState, seat: SeatId, step: Step): void {
  const { phase } = game
  game.teams[seat] ??= newTeam()
  if (!isIn(game, game.turn.seat)) finishTurn(game, step)
  else if ('declined' in phase) beforeTheDraw(game, phase.declined)
  else if (phase.name === 'ready') appointWatcher(game)
}

/** Teams and couples share one set of rules, and part only in how a steal is answered. */
export const rules = {
  options: { cards: ['auto', 'open', 'hidden'], ending: ['at-once', 'finish-lap'] },
  start,
  prompt: (game, actor) => (actor === 'moderator' ? moderatorPrompt(game) : seatPrompt(game, actor)),
  scene,
  hints,
  onLaptop,
  skipTurn: finishTurn,
  presenceChanged,
  cardsSeen: ({ seen }) => seen,
} satisfies Partial<Game<VocalsState, VocalsArena>>

import type { Game, Laid, StartContext } from '../game'
import type { Staleness } from '../piles'
import type { Actor, Prompt, Step } from '../prompt'
import { shuffled } from '../random'
import { firstSeat, isIn, type SeatId } from '../seats'
import { nextSeat } from './chain'
import { challengerPrompt, countVotes, dropChallenge, seatVotePrompt, votePrompt } from './challenge'
import { beginTurn, crownLastSeat, draw, goOn } from './flow'
import { type Forfeit, FORFEITS } from './forfeits'
import { interludePrompt } from './interlude'
import { lengths } from './lengths'
import { composePile } from './piles'
import { type ChainArena, hints, scene } from './scene'
import { faceOffPrompt, freestylePrompt, micDropPrompt } from './special-prompts'
import type { ChainState } from './state'
import { seatTurnPrompt, turnPrompt } from './turn-prompts'

function start(
  table: Laid<ChainState>,
  staleness: Staleness,
  step: Step,
  { sideDecks }: StartContext,
): ChainState {
  const listed = table.options.forfeits === 'on' ? ((sideDecks[FORFEITS] ?? []) as Forfeit[]) : []
  // Both use up luck, so they come before `table` is copied.
  const drawPile = composePile(table, staleness)
  const forfeits = shuffled(table, listed).map(({ forfeit }) => forfeit)
  const opener = firstSeat(table)
  const game: ChainState = {
    ...table,
    phase: { name: 'turn', seat: opener, task: 'link', checking: false, answer: null },
    drawPile,
    discards: [],
    seen: [],
    forfeits,
    round: 1,
    opener,
    direction: 1,
    links: [],
    out: [],
    redrawn: [],
  }
  draw(game, opener, step)
  return game
}

function prompt(game: ChainState, actor: Actor): Prompt | null {
  const { phase } = game
  const seat = actor === 'moderator' ? null : actor.seat
  const mayActFor = (holder: SeatId | null) => seat === null || seat === holder
  switch (phase.name) {
    case 'turn':
      return seat === null ? turnPrompt(game, phase) : seatTurnPrompt(game, phase, seat)
    case 'vote':
      return seat === null ? votePrompt(game, phase) : seatVotePrompt(game, phase, seat)
    case 'challenger':
      return seat === null ? challengerPrompt(game, phase) : null
    case 'face-off':
      return seat === null ? faceOffPrompt(game, phase) : null
    case 'mic-drop':
      return mayActFor(phase.seat) ? micDropPrompt(game, phase.seat) : null
    case 'freestyle-ready':
      return mayActFor(phase.seat) ? freestylePrompt(game, phase.seat) : null
    case 'interlude': {
      // A forfeit is over when the moderator says so.
      const drawer = phase.sequel.name === 'draw' && !phase.setback?.forfeit ? phase.sequel.seat : null
      return mayActFor(drawer) ? interludePrompt(game, phase, seat === null) : null
    }
  }
}

function skipTurn(game: ChainState, step: Step): void {
  const { phase } = game
  if (phase.name === 'interlude') return goOn(game, phase.sequel, step)
  const next = nextSeat(game, 'turn' in phase ? phase.turn.seat : phase.seat)
  if (phase.name === 'mic-drop' || phase.name === 'freestyle-ready') return draw(game, next, step)
  beginTurn(game, next, phase.name === 'turn' && phase.task === 'wild' ? 'wild' : 'link', step)
}

function presenceChanged(game: ChainState, seat: SeatId, step: Step): void {
  const { phase } = game
  if (isIn(game, seat)) return
  if (phase.name === 'interlude') {
    const { sequel, setback } = phase
    if (sequel.name === 'round' || crownLastSeat(game, setback?.why === 'face-off' ? null : setback, step))
      return
    if ('seat' in sequel && sequel.seat === seat) sequel.seat = nextSeat(game, seat)
    return
  }
  if (crownLastSeat(game, null, step)) return
  if (phase.name === 'challenger') {
    if (seat === phase.linker || seat === phase.turn.seat) dropChallenge(game, phase.turn, step)
  } else if (phase.name === 'vote') {
    if (seat === phase.linker || seat === phase.challenger) dropChallenge(game, phase.turn, step)
    else countVotes(game, phase, step)
  } else if (phase.seat === seat) skipTurn(game, step)
  else if (phase.name === 'face-off' && phase.opponent === seat) {
    game.phase = { name: 'mic-drop', seat: phase.seat }
  }
}

export const rules: Game<ChainState, ChainArena> = {
  id: 'chain',
  seating: {
    min: 2,
    max: 8,
    perSeat: 1,
    teams: false,
    suggest: (heads) => (heads > 8 ? 5 : heads),
    mostSides: 4,
    turnSeconds: 30,
  },
  options: { roundWin: [10, 1], challenges: ['on', 'off'], forfeits: ['off', 'on'] },
  lengths,
  start,
  prompt,
  scene,
  hints,
  skipTurn,
  presenceChanged,
  cardsSeen: ({ seen }) => seen,
}

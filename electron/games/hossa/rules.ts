import type { Game, Laid } from '../game'
import type { Staleness } from '../piles'
import type { Actor, Prompt, Step } from '../prompt'
import { firstSeat, isIn, type SeatId } from '../seats'
import { answerPrompt, buzzerPrompt, racePrompt } from './answer-prompts'
import { donePrompt, freeChoicePrompt, pickPrompt } from './card-prompts'
import { deal, nextCard, passCard, putAside, racers, skipPick } from './flow'
import { composePiles } from './piles'
import { hints, type HossaArena, scene } from './scene'
import { singingPrompt, whoSangPrompt } from './sing-along'
import { type HossaState, isChoirs } from './state'

function start(table: Laid<HossaState>, staleness: Staleness, step: Step): HossaState {
  const piles = composePiles(table, staleness)
  const game: HossaState = {
    ...table,
    ...piles,
    phase: { name: 'pick', drawn: [] },
    dropped: [],
    played: [],
    tileHolder: isChoirs(table) ? null : firstSeat(table),
    lap: 1,
    cardNumber: 0,
    termsPlayed: [],
    songsUsed: [],
    typedTitle: null,
    lastSingers: null,
  }
  deal(game, step)
  return game
}

function moderatorPrompt(game: HossaState): Prompt | null {
  const { phase } = game
  switch (phase.name) {
    case 'pick':
      return pickPrompt(game, phase, game.tileHolder ?? firstSeat(game))
    case 'free-choice':
      return freeChoicePrompt(game, phase)
    case 'race':
      return racePrompt(game, phase)
    case 'answer':
      return answerPrompt(game, phase)
    case 'singing':
      return singingPrompt(game, phase)
    case 'who-sang':
      return whoSangPrompt(game, phase)
    case 'done':
      return donePrompt(game, phase)
    case 'over':
      return null
  }
}

function prompt(game: HossaState, actor: Actor): Prompt | null {
  if (actor === 'moderator') return moderatorPrompt(game)
  const { phase } = game
  if (phase.name === 'race') return buzzerPrompt(game, phase, actor.seat)
  const holderChooses = phase.name === 'pick' || phase.name === 'free-choice'
  return holderChooses && actor.seat === game.tileHolder ? moderatorPrompt(game) : null
}

function skipTurn(game: HossaState, step: Step): void {
  const { phase } = game
  if (phase.name === 'pick') skipPick(game, phase.drawn, game.tileHolder ?? firstSeat(game), step)
  else if (phase.name === 'done') nextCard(game, phase.card, step)
  else if ('seat' in phase) passCard(game, phase.card, phase.seat, step)
  else if ('card' in phase) putAside(game, phase.card, step)
}

function presenceChanged(game: HossaState, seat: SeatId, step: Step): void {
  const { phase } = game
  if (isIn(game, seat)) return
  const wasOnTurn = 'seat' in phase ? phase.seat === seat : phase.name === 'pick' && game.tileHolder === seat
  if (wasOnTurn || (phase.name === 'race' && !racers(game, phase.card).length)) skipTurn(game, step)
}

/** The three versions share one set of rules, which asks `isChoirs` where they part. */
export const rules = {
  options: { thinkingTime: [0, 10, 15, 20, 30, 45, 60] },
  start,
  prompt,
  scene,
  hints,
  skipTurn,
  presenceChanged,
  cardsSeen: ({ played, dropped, phase }) => [
    ...played,
    ...dropped,
    ...('card' in phase ? [phase.card.id] : []),
  ],
} satisfies Partial<Game<HossaState, HossaArena>>

import { say } from '../message'
import type { Choice, Prompt } from '../prompt'
import type { SeatId } from '../seats'
import { moveChoice, turnChoices, turnQuestion } from './choices'
import { interruptMoves } from './moves'
import { openWith } from './opening'
import { calledUp, handOf, type HopsState } from './state'

/**
 * An interrupt from a phone leaves the figure to beat as it was, so the answers that are on their way from
 * other phones still count. One that clears the pile or wins the game closes the question.
 */
function interrupts(game: HopsState, seat: SeatId): Choice[] {
  return interruptMoves(game, seat).map((move) => {
    const wins = !game.drawPile.length && move.cards.length === handOf(game, seat).length
    const racing = calledUp(game) !== seat && !move.clears && !wins
    return { ...moveChoice(game, seat, move), staysOpen: racing }
  })
}

function openingPrompt(game: HopsState, seat: SeatId): Prompt | null {
  const opener = game.openers.find((candidate) => candidate.seat === seat)
  if (!opener) return null
  return {
    ask: say('hops.ask.race'),
    choices: [{ id: 'open', label: say('hops.choice.open'), take: (step) => openWith(game, opener, step) }],
  }
}

export function seatPrompt(game: HopsState, seat: SeatId): Prompt | null {
  if (game.openers.length) return openingPrompt(game, seat)
  const choices = interrupts(game, seat)
  if (seat === game.onTurn) return { ask: turnQuestion(game), choices: [...turnChoices(game), ...choices] }
  return choices.length ? { ask: say('hops.ask.mayInterrupt'), choices } : null
}

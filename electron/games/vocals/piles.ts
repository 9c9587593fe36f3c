import type { GameState } from '../game'
import { say, who } from '../message'
import { shuffledDeck, spreadThrough, type Staleness } from '../piles'
import type { Step } from '../prompt'
import { shuffled } from '../random'
import { type Bonus, type HandCard, isMultiplier, type Piled, teamOf, type VocalsState } from './state'

const BONUS_CARDS: [Bonus, number][] = [
  ['double', 6],
  ['triple', 4],
  ['skip', 4],
  ['choose', 4],
]

export function composePile(table: GameState, staleness: Staleness): Piled[] {
  const bonuses = BONUS_CARDS.flatMap(([kind, count]) => Array<Bonus>(count).fill(kind))
  return spreadThrough(table, shuffledDeck(table, staleness), bonuses)
}

/** Draws a playing card, and gives the team every bonus card on the way. A tiny deck may have none left. */
export function draw(game: VocalsState, step: Step): HandCard | undefined {
  if (!game.drawPile.length) game.drawPile = shuffled(game, game.discards.splice(0))
  const id = game.drawPile.pop()
  if (id === undefined) return undefined
  if (typeof id === 'string') {
    const { seat, fresh, bonus } = game.turn
    teamOf(game, seat).bonuses.push(id)
    if (isMultiplier(id)) fresh.push(id)
    step.announce(say('vocals.log.drew', { seat: who(seat), bonus: say(`vocals.bonus.${id}`) }), {
      cue: 'bonus',
      // A banner would draw the eye from the card in play, or repeat the offer of this one.
      quiet: game.phase.name === 'play' || (isMultiplier(id) && !bonus),
    })
    return draw(game, step)
  }
  if (!game.seen.includes(id)) game.seen.push(id)
  return { id, ruling: 'open', reached: false, converted: false, marked: false, settled: false, thieves: [] }
}

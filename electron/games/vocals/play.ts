import { ranOut } from '../clock'
import { say } from '../message'
import { cardAt } from '../piles'
import type { Choice, Prompt, Step } from '../prompt'
import { timeUpPrompt } from '../time-up'
import { offerThen, putInPlay } from './flow'
import { draw } from './piles'
import { HAND_SIZE, handCard, isHidden, type VocalsState } from './state'
import { canConvert, pay, printedPoints, valueOf } from './tally'

/** An open card fills the stage, and a banner would draw the eye from it while the clock runs. */
function underTheClock(game: VocalsState) {
  return { quiet: !isHidden(game) }
}

export function convert(game: VocalsState, at: number, step: Step): void {
  handCard(game, at).converted = true
  step.announce(say('vocals.log.converted', { place: at + 1 }), { cue: 'select', ...underTheClock(game) })
}

function rule(game: VocalsState, at: number, ruling: 'correct' | 'penalty', step: Step): void {
  const card = handCard(game, at)
  card.ruling = ruling
  card.settled = true
  pay(game)
  step.announce(say(`vocals.log.${ruling}`, { title: cardAt(game, card.id).title }), {
    points: ruling === 'correct' ? valueOf(game, card) : -printedPoints(game, card),
    cue: ruling,
    ...underTheClock(game),
  })
}

/** Going round the hand brings a passed card back after all the others. */
function nextCard(game: VocalsState, from: number, step: Step): void {
  const { hand } = game.turn
  const open = hand.flatMap(({ ruling }, at) => (ruling === 'open' ? at : []))
  const next = open.find((at) => at > from) ?? open[0]
  if (next !== undefined) return putInPlay(game, next)
  const extra = draw(game, step)
  if (extra) putInPlay(game, hand.push(extra) - 1)
  else offerThen(game, 'steals', step)
}

function endTurn(game: VocalsState, id: string): Choice {
  return {
    id,
    label: say('vocals.choice.endTurn'),
    take(step) {
      step.announce(say('vocals.log.stopped'), { quiet: true })
      offerThen(game, 'steals', step)
    },
  }
}

function lateAnswerPrompt(game: VocalsState, at: number): Prompt {
  return timeUpPrompt(endTurn(game, 'out'), {
    points: valueOf(game, handCard(game, at)),
    take(step) {
      rule(game, at, 'correct', step)
      offerThen(game, 'steals', step)
    },
  })
}

function pass(game: VocalsState, at: number): Choice {
  // Without a stand-in, the two presses that mean "pass" would be a penalty on an extra card.
  if (at >= HAND_SIZE) {
    return {
      id: 'no-pass',
      label: say('vocals.choice.noPass'),
      small: true,
      take: (step) => step.announce(say('vocals.log.noPass')),
    }
  }
  return {
    id: 'pass',
    label: say('vocals.choice.pass'),
    take(step) {
      step.announce(say('vocals.log.passed', { place: at + 1 }), { cue: 'pass', ...underTheClock(game) })
      nextCard(game, at, step)
    },
  }
}

export function playPrompt(game: VocalsState, at: number): Prompt {
  if (ranOut(game.clocks.turn)) return lateAnswerPrompt(game, at)
  const card = handCard(game, at)
  const ruling = (id: 'correct' | 'penalty', points: number): Choice => ({
    id,
    label: say(`vocals.choice.${id}`),
    points,
    take(step) {
      rule(game, at, id, step)
      nextCard(game, at, step)
    },
  })
  const describeIt: Choice = {
    id: 'convert',
    label: say('vocals.choice.convert'),
    take: (step) => convert(game, at, step),
  }
  const recited = canConvert(game, card)
  return {
    ask: say(recited ? 'vocals.ask.recite' : 'vocals.ask.describe', { count: valueOf(game, card) }),
    choices: [
      ruling('correct', valueOf(game, card)),
      pass(game, at),
      ruling('penalty', -printedPoints(game, card)),
      ...(recited ? [describeIt] : []),
      endTurn(game, 'end-turn'),
    ],
  }
}

import { ranOut } from '../clock'
import { buzzerOf } from '../cues'
import { say, verbatim, who } from '../message'
import type { Choice, Prompt, Step } from '../prompt'
import { placeOf, type SeatId, seatOf } from '../seats'
import { timeUpPrompt } from '../time-up'
import { enter, nextToAnswer, passCard, putAside, racers } from './flow'
import { titleField, useTypedTitle } from './songs'
import { type CardInPlay, type HossaState, isChoirs, type PhaseNamed, POINTS } from './state'

export interface Answer {
  card: CardInPlay
  seat: SeatId
}

export function score(
  game: HossaState,
  { card, seat }: Answer,
  how: 'stanza' | 'sung' | 'named',
  step: Step,
): void {
  seatOf(game, seat).points += POINTS[how]
  card.anySong = true
  useTypedTitle(game)
  step.announce(say(`hossa.log.${how}`, { seat: who(seat) }), { points: POINTS[how], cue: 'points' })
}

export function fail(game: HossaState, { card, seat }: Answer, step: Step): void {
  card.failed.push(seat)
  const key = isChoirs(game) ? 'hossa.log.lockedOut' : 'hossa.log.none'
  step.announce(say(key, { seat: who(seat) }), { cue: 'pass' })
  passCard(game, card, seat, step)
}

function lateAnswerPrompt(game: HossaState, out: Choice): Prompt {
  return timeUpPrompt(out, {
    take(step) {
      game.clocks.turn = null
      step.announce(say('log.inTime'))
    },
  })
}

export function answerPrompt(game: HossaState, { card, seat }: PhaseNamed<'answer'>): Prompt {
  const next = game.tileHolder && nextToAnswer(game, seat, game.tileHolder)
  const stanza: Choice = {
    id: 'stanza',
    label: say('hossa.choice.stanza'),
    detail: say(isChoirs(game) ? 'hossa.detail.choirStarts' : 'hossa.detail.stanza'),
    points: POINTS.stanza,
    take(step) {
      // HOSSA! fills the stage, so it needs no banner.
      step.announce(say('hossa.log.singing', { seat: who(seat) }), { cue: 'sing-along', quiet: true })
      enter(game, { name: 'singing', card, seat }, step)
    },
  }
  const titles = (['sung', 'named'] as const).map((how): Choice => ({
    id: how,
    label: say(`hossa.choice.${how}`),
    detail: say(`hossa.detail.${how}`),
    points: POINTS[how],
    take(step) {
      score(game, { card, seat }, how, step)
      passCard(game, card, seat, step)
    },
  }))
  const none: Choice = {
    id: 'none',
    label: say(isChoirs(game) ? 'hossa.choice.failed' : 'hossa.choice.none'),
    ...(next && { detail: say('hossa.detail.movesTo', { seat: who(next) }) }),
    take: (step) => fail(game, { card, seat }, step),
  }

  if (ranOut(game.clocks.turn)) return lateAnswerPrompt(game, none)
  return {
    ask: say(isChoirs(game) ? 'hossa.ask.floor' : 'hossa.ask.answer', { seat: who(seat) }),
    choices: isChoirs(game) ? [stanza, none] : [stanza, ...titles, none],
    fields: [titleField(game)],
  }
}

function giveFloor(game: HossaState, { card, seat }: Answer, step: Step): void {
  step.announce(say('hossa.log.first', { seat: who(seat) }), { cue: buzzerOf(placeOf(game, seat)) })
  enter(game, { name: 'answer', card, seat }, step)
}

export function racePrompt(game: HossaState, { card }: PhaseNamed<'race'>): Prompt {
  const nobody: Choice = {
    id: 'nobody',
    label: say('choice.nobody'),
    take(step) {
      step.announce(say('hossa.log.nobodyTried'), { cue: 'pass' })
      putAside(game, card, step)
    },
  }
  if (ranOut(game.clocks.turn)) return lateAnswerPrompt(game, nobody)
  const teams = racers(game, card).map((seat): Choice => ({
    id: `first-${seat}`,
    label: verbatim(who(seat)),
    take: (step) => giveFloor(game, { card, seat }, step),
  }))
  return { ask: say('hossa.ask.race'), choices: [...teams, nobody] }
}

export function buzzerPrompt(game: HossaState, { card }: PhaseNamed<'race'>, seat: SeatId): Prompt | null {
  if (ranOut(game.clocks.turn) || !racers(game, card).includes(seat)) return null
  return {
    ask: say('hossa.ask.buzz'),
    choices: [
      { id: 'buzz', label: say('choice.buzz'), take: (step) => giveFloor(game, { card, seat }, step) },
    ],
  }
}

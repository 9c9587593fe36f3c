import { ranOut, stopClock } from '../clock'
import { type Message, say, who } from '../message'
import { type Choice, type Prompt, type Step, valueChoice } from '../prompt'
import type { SeatId } from '../seats'
import { timeUpPrompt } from '../time-up'
import { currentChain, nextSeat } from './chain'
import { challengeChoice } from './challenge'
import { award, beginTurn, draw, eliminate, resumeTurn } from './flow'
import { tuneSchema } from './links'
import { type Dispute, disputeOf, namingField, objects, verdictOn } from './referee'
import { type ChainState, FREESTYLE_LINKS, type Joint, POINTS, type Turn } from './state'

function addLink(game: ChainState, turn: Turn, joint: Joint | null, step: Step): void {
  const { seat, task, answer } = turn
  game.links.push({ kind: task, seat, song: answer, joint, challenged: false })
  const message = answer
    ? say('chain.log.names', { seat: who(seat), title: answer.title })
    : say(task === 'wild' ? 'chain.log.wild' : 'chain.log.links', { seat: who(seat) })
  // The new card is the news, and a banner would draw the eye from it while the next clock runs.
  step.announce(message, { cue: 'correct', quiet: true })
  if (task === 'freestyle') {
    if (currentChain(game).length <= FREESTYLE_LINKS) return closeReferee(game, turn, step)
    award(game, { seat, points: POINTS.freestyle, what: 'freestyled', cue: 'bonus' }, step)
  }
  beginTurn(game, nextSeat(game, seat), 'link', step)
}

function openReferee(game: ChainState, turn: Turn, step: Step): void {
  if (turn.checking) return
  turn.checking = true
  game.clocks.turn = stopClock(game.clocks.turn, step.now)
  step.announce(say('chain.log.checking', { seat: who(turn.seat) }), { cue: 'select', quiet: true })
}

function closeReferee(game: ChainState, turn: Turn, step: Step): void {
  resumeTurn(game, { ...turn, checking: false, answer: null }, step)
}

function songChoice(game: ChainState, turn: Turn): Choice {
  return valueChoice(tuneSchema, {
    id: 'song',
    label: say('chain.choice.song'),
    small: turn.checking,
    take(step, song) {
      openReferee(game, turn, step)
      turn.answer = song
    },
  })
}

function outChoice(game: ChainState, { seat, task }: Turn, label = say('chain.choice.out')): Choice {
  return {
    id: 'out',
    label,
    take: (step) => eliminate(game, seat, task, step),
  }
}

function redrawChoice(game: ChainState, { seat, task }: Turn): Choice[] {
  if (task === 'freestyle' || game.redrawn.includes(seat)) return []
  const sayer = task === 'link' ? game.links.at(-1)?.seat : null
  const stumper = sayer === seat ? null : sayer
  const redraw: Choice = {
    id: 'redraw',
    label: say('chain.choice.redraw'),
    detail: stumper ? say('chain.detail.pointFor', { seat: who(stumper) }) : say('chain.detail.once'),
    take(step) {
      game.redrawn.push(seat)
      step.announce(say('chain.log.redraws', { seat: who(seat) }))
      if (stumper)
        award(game, { seat: stumper, points: POINTS.stumped, what: 'stumped', cue: 'points' }, step)
      if (!game.over) draw(game, seat, step)
    },
  }
  return [redraw]
}

/** A good link that also tells the stage what joins it, with no typing. */
function jointChoices(game: ChainState, turn: Turn): Choice[] {
  if (turn.task === 'wild') return []
  const last = game.links.at(-1)?.song
  const joints: Joint[] = [
    { by: 'artist', ...(last?.artists.length === 1 && { artist: last.artists[0] }) },
    { by: 'year', ...(last?.year && !last.other_year && { year: last.year }) },
  ]
  return joints.map((joint) => ({
    id: `same-${joint.by}`,
    label: say(`chain.choice.${joint.by}`),
    take: (step) => addLink(game, turn, joint, step),
  }))
}

function taskOf(game: ChainState, { seat, task }: Turn): Message {
  const last = game.links.at(-1)
  if (task === 'wild' || !last) return say('chain.ask.wild', { seat: who(seat) })
  if (task === 'freestyle') return say('chain.ask.freestyle', { number: currentChain(game).length })
  if (last.song) return say('chain.ask.linkTo', { title: last.song.title })
  return say('chain.ask.linkToSpoken', { seat: who(last.seat ?? seat) })
}

function lateAnswerPrompt(game: ChainState, turn: Turn): Prompt {
  const missing = turn.task === 'freestyle' ? FREESTYLE_LINKS + 1 - currentChain(game).length : 1
  const inTime = {
    detail: say(turn.task === 'freestyle' ? 'chain.detail.allFive' : 'chain.detail.counts'),
    take(step: Step) {
      step.announce(say('log.inTime'))
      for (let link = 0; link < missing; link++) addLink(game, turn, null, step)
    },
  }
  return timeUpPrompt(outChoice(game, turn), inTime, ...redrawChoice(game, turn))
}

function checkPrompt(game: ChainState, turn: Turn, dispute: Dispute): Prompt {
  const verdict = verdictOn(dispute)
  return {
    ask: verdict ? say('chain.ask.verdict', { verdict: verdict.words }) : say('chain.ask.check'),
    ...(objects(verdict) && { suggested: 'try-again' }),
    choices: [
      {
        id: 'link',
        label: say('chain.detail.counts'),
        take: (step) => addLink(game, turn, verdict?.joint ?? null, step),
      },
      {
        id: 'try-again',
        label: say('chain.choice.tryAgain'),
        detail: say('chain.detail.tryAgain'),
        take(step) {
          step.announce(say('chain.log.tryAgain', { seat: who(turn.seat) }), { cue: 'pass' })
          closeReferee(game, turn, step)
        },
      },
      ...challengeChoice(game, turn),
    ],
    fields: [songChoice(game, turn), ...namingField(game, 'previous-song', dispute.from)],
  }
}

export function turnPrompt(game: ChainState, turn: Turn): Prompt {
  if (ranOut(game.clocks.turn)) return lateAnswerPrompt(game, turn)
  const dispute = disputeOf(game)
  if (dispute) return checkPrompt(game, turn, dispute)
  return {
    ask: taskOf(game, turn),
    choices: [
      {
        id: 'link',
        label: say(turn.task === 'wild' ? 'chain.choice.wild' : 'chain.choice.link'),
        take: (step) => addLink(game, turn, null, step),
      },
      outChoice(game, turn),
      { id: 'check', label: say('chain.choice.check'), take: (step) => openReferee(game, turn, step) },
      ...redrawChoice(game, turn),
      ...challengeChoice(game, turn),
      ...jointChoices(game, turn),
    ],
    fields: [songChoice(game, turn)],
  }
}

/** A seat can put a song before the moderator, but never rule on it. */
export function seatTurnPrompt(game: ChainState, turn: Turn, seat: SeatId): Prompt | null {
  if (ranOut(game.clocks.turn)) return null
  const challenge = challengeChoice(game, turn, seat)
  if (seat !== turn.seat || turn.answer) {
    return challenge.length ? { ask: say('chain.ask.doubt'), choices: challenge } : null
  }
  const giveUp = outChoice(game, turn, say('chain.choice.giveUp'))
  return {
    ask: taskOf(game, turn),
    choices: [songChoice(game, turn), ...redrawChoice(game, turn), ...challenge, giveUp],
  }
}

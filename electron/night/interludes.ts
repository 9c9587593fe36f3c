import { ranOut, startClock } from '../games/clock'
import { say } from '../games/message'
import type { Choice, Prompt, Step } from '../games/prompt'
import { ceremonyPrompt, tieBreakPrompt } from './ceremony'
import type { Interlude, Night, Supplies } from './state'

export const USUAL_BREAK_MINUTES = 10

export function startBreak(night: Night, minutes: number, step: Step): void {
  night.interlude = { name: 'break', clocks: { turn: null, limit: startClock(minutes * 60, step.now) } }
  step.announce(say('night.log.break', { count: minutes }), { quiet: true })
}

function leave(night: Night, id: string, label: string): Choice {
  return { id, label: say(label), take: () => void (night.interlude = null) }
}

export function interludePrompt(night: Night, interlude: Interlude, supplies: Supplies): Prompt {
  switch (interlude.name) {
    case 'standings':
      return {
        ask: say('night.standings.ask'),
        choices: [leave(night, 'lobby', night.finished ? 'podium.toLobby' : 'night.goOn')],
      }
    case 'break': {
      const over = ranOut(interlude.clocks.limit)
      return {
        ask: say(over ? 'night.break.over' : 'night.break.ask'),
        choices: [
          leave(night, 'end-break', over ? 'night.goOn' : 'night.break.end'),
          {
            id: 'longer',
            label: say('night.break.longer'),
            take(step) {
              const { limit } = interlude.clocks
              const left = limit && 'deadline' in limit ? limit.deadline - step.now : 0
              interlude.clocks.limit = startClock(left / 1000 + 5 * 60, step.now)
            },
          },
        ],
      }
    }
    case 'tie-break':
      return tieBreakPrompt(night, supplies)
    case 'ceremony':
      return (
        ceremonyPrompt(night, interlude, supplies) ?? {
          ask: say('night.ceremony.over'),
          choices: [leave(night, 'lobby', 'podium.toLobby')],
        }
      )
  }
}

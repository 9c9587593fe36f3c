import { say } from './message'
import type { Choice, Prompt } from './prompt'

/** A clock decides nothing: the moderator says whether an answer on the buzzer counts. */
export function timeUpPrompt(
  out: Omit<Choice, 'label'>,
  inTime: Omit<Choice, 'id' | 'label'>,
  ...others: Choice[]
): Prompt {
  return {
    ask: say('ask.timeUp'),
    choices: [
      { ...out, label: say('choice.outOfTime') },
      { ...inTime, id: 'in-time', label: say('choice.inTime') },
      ...others,
    ],
  }
}

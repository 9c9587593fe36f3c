import { say, verbatim, who } from '../games/message'
import type { Prompt, Step } from '../games/prompt'
import { randomBelow } from '../games/random'
import { TITLES } from '../games/registry'
import { cardsToDeal } from './lifecycle'
import type { TableId } from './plan'
import { standingsOf } from './standings'
import type { Night, Supplies } from './state'

const PODIUM = 3

function leaders(night: Night, supplies: Supplies): TableId[] {
  return standingsOf(night, supplies.plan).flatMap(({ table, place }) => (place === 1 ? table : []))
}

function startTieBreak(night: Night, supplies: Supplies): void {
  const [task] = TITLES.flatMap(
    (title) => title.tieBreak?.(cardsToDeal(title, supplies), (bound) => randomBelow(night, bound)) ?? [],
  )
  night.interlude = { name: 'tie-break', task: task ?? say('night.tieBreak.anySong') }
}

/** The ceremony, after a tie-break if the top is level. */
export function closeNight(night: Night, supplies: Supplies): void {
  night.tieBreakWinner = null
  if (leaders(night, supplies).length > 1) startTieBreak(night, supplies)
  else night.interlude = { name: 'ceremony', revealed: 0 }
}

export function tieBreakPrompt(night: Night, supplies: Supplies): Prompt {
  const settle = (winner: TableId | null) => (step: Step) => {
    night.tieBreakWinner = winner
    night.interlude = { name: 'ceremony', revealed: 0 }
    if (winner)
      step.announce(say('night.log.tieBreak', { table: who(winner) }), { cue: 'correct', quiet: true })
  }
  return {
    ask: say('night.tieBreak.ask'),
    choices: [
      ...leaders(night, supplies).map((table) => ({
        id: `won-${table}`,
        label: verbatim(who(table)),
        take: settle(table),
      })),
      { id: 'another', label: say('night.tieBreak.another'), take: () => startTieBreak(night, supplies) },
      { id: 'share', label: say('night.tieBreak.share'), take: settle(null) },
    ],
  }
}

/**
 * The places that were reached, in the order in which the ceremony reveals them: the last first. Tables that
 * never played are left out, since they can come and go meanwhile.
 */
export function placesToReveal(night: Night, supplies: Supplies): number[] {
  const played = standingsOf(night, supplies.plan).filter(({ points }) => points > 0)
  return [...new Set(played.map(({ place }) => place))].reverse()
}

/** Null once every place has been revealed. */
export function ceremonyPrompt(
  night: Night,
  ceremony: { revealed: number },
  supplies: Supplies,
): Prompt | null {
  const places = placesToReveal(night, supplies)
  const place = places[ceremony.revealed]
  if (place === undefined) return null

  const reveal = (step: Step) => {
    ceremony.revealed += 1
    night.finished = place === 1
    const tables = standingsOf(night, supplies.plan).flatMap((row) => (row.place === place ? row.table : []))
    const cue = place === 1 ? 'fanfare' : place <= PODIUM ? 'bonus' : 'points'
    step.announce(say('night.log.place', { place, tables: who(...tables) }), { cue, quiet: true })
  }
  const belowPodium = places.filter((other) => other > PODIUM).length
  const hurry = {
    id: 'top-three',
    label: say('night.ceremony.topThree'),
    take: () => void (ceremony.revealed = belowPodium),
  }
  return {
    ask: say('night.ceremony.ask'),
    choices: [
      {
        id: 'reveal',
        label: say(place === 1 ? 'night.ceremony.winner' : 'night.ceremony.reveal', { place }),
        take: reveal,
      },
      ...(belowPodium > ceremony.revealed + 1 ? [hurry] : []),
    ],
  }
}

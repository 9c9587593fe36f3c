import type { GameState } from '../games/game'
import { say } from '../games/message'
import type { Actor, Choice, Prompt } from '../games/prompt'
import { rulesOf, titleOf } from '../games/registry'
import { isPlayedByTables } from '../games/seats'
import { closeNight } from './ceremony'
import { interludePrompt } from './interludes'
import { lobbyPrompt, openSetup, slotsToCome } from './lobby-prompt'
import { setupPrompt } from './setup-prompt'
import { gameInPlay, type State, type Supplies } from './state'

function podiumPrompt(state: State, game: GameState, supplies: Supplies): Prompt {
  const ranked = isPlayedByTables(game)
  const leave = () => {
    state.night.screen = 'lobby'
    state.night.interlude = ranked ? { name: 'standings' } : null
    state.game = null
  }
  const ceremony: Choice = {
    id: 'ceremony',
    label: say('night.ceremony.title'),
    take() {
      leave()
      closeNight(state.night, supplies)
    },
  }
  // After the last game, the standings would give away what the ceremony reveals.
  const last = ranked && !slotsToCome(state.night, supplies.plan).length
  return {
    ask: say('podium.ask'),
    choices: [
      ...(last ? [ceremony] : []),
      {
        id: ranked ? 'standings' : 'lobby',
        label: say(ranked ? 'night.standings.title' : 'podium.toLobby'),
        take: leave,
      },
      { id: 'again', label: say('podium.again'), take: () => openSetup(state, titleOf(game.id), supplies) },
    ],
  }
}

/** The question that `actor` can answer now, on whichever screen the night is. */
export function promptFor(state: State, actor: Actor, supplies: Supplies): Prompt | null {
  const game = gameInPlay(state)
  if (game) {
    const seated = actor === 'moderator' || game.seats.some((seat) => seat.id === actor.seat)
    return seated ? rulesOf(game.id).prompt(game, actor) : null
  }
  if (actor !== 'moderator') return null
  const { screen, setup, interlude } = state.night
  if (screen === 'setup' && setup) return setupPrompt(state, setup, supplies)
  if (screen === 'podium' && state.game) return podiumPrompt(state, state.game, supplies)
  return interlude ? interludePrompt(state.night, interlude, supplies) : lobbyPrompt(state, supplies)
}

import { ranOut } from '../clock'
import { goRound } from '../latecomers'
import { type PersonId, say, who } from '../message'
import type { Step } from '../prompt'
import { nextInLap, type SeatId, seatOf, seatsAfter, seatsListed } from '../seats'
import { type Bonus, isHidden, teamOf, type Turn, type VocalsState } from './state'

type Roster = Pick<VocalsState, 'seats' | 'teams'>

/** Who holds the cards in that team's next turn. */
export function playerDue(game: Roster, seat: SeatId): PersonId {
  const { players } = seatOf(game, seat)
  return players[teamOf(game, seat).due % players.length] ?? seat
}

export function newTurn(game: Roster, seat: SeatId): Turn {
  const holder = playerDue(game, seat)
  return { seat, holder, watcher: null, bonus: null, fresh: [], hand: [], exchanged: false, paid: {} }
}

/** In playing order. */
export function opponents(game: VocalsState): SeatId[] {
  return seatsAfter(game, game.turn.seat)
}

export function choosablePlayers(game: VocalsState): PersonId[] {
  const { seat, holder } = game.turn
  return seatOf(game, seat).players.filter((player) => player !== holder && !game.chosen.includes(player))
}

/** The kinds of bonus card that a team holds and could play before this turn's draw. */
export function playableBonuses(game: VocalsState, seat: SeatId): Bonus[] {
  const onTurn = seat === game.turn.seat
  const allowed: [Bonus, boolean][] = [
    ['triple', onTurn],
    ['double', onTurn],
    ['skip', !onTurn && !game.skipped.includes(game.turn.holder)],
    ['choose', !onTurn && choosablePlayers(game).length > 0],
  ]
  return allowed.flatMap(([bonus, may]) => (may && teamOf(game, seat).bonuses.includes(bonus) ? bonus : []))
}

/** The next team's next cardholder watches, so the job goes round too. */
export function appointWatcher(game: VocalsState): void {
  const [seat] = opponents(game)
  game.turn.watcher = seat && isHidden(game) ? { seat, player: playerDue(game, seat) } : null
}

/** Asks the next team that could play a bonus card. With none left, the cards can be dealt. */
export function beforeTheDraw(game: VocalsState, declined: SeatId[] = []): void {
  const { turn } = game
  appointWatcher(game)
  const seat = [...opponents(game), turn.seat].find(
    (asked) => !turn.bonus && !declined.includes(asked) && playableBonuses(game, asked).length,
  )
  game.phase = seat ? { name: 'bonus', seat, declined } : { name: 'ready' }
}

/** The one team that is ahead of all others, at or over the target. */
export function leaderAtTarget(game: VocalsState): SeatId | undefined {
  const [first, second] = seatsListed(game).sort((a, b) => b.points - a.points)
  const won = first && first.points >= (game.length.points ?? Infinity) && first.points !== second?.points
  return won ? first.id : undefined
}

export function isLastTurn(game: VocalsState): boolean {
  const lapDone = !nextInLap(game, game.turn.seat)
  if (leaderAtTarget(game) && (lapDone || game.options.ending === 'at-once')) return true
  return lapDone && (game.lap >= (game.length.laps ?? Infinity) || ranOut(game.clocks.limit))
}

export function finishTurn(game: VocalsState, step: Step): void {
  const { seat, hand, bonus } = game.turn
  game.clocks.turn = null
  if (isLastTurn(game)) {
    game.over = true
    return
  }
  game.discards.push(...hand.map(({ id }) => id))
  // A chosen player stood in for the one who was due, and who therefore still is.
  if (bonus !== 'choose') teamOf(game, seat).due += 1
  game.turn = newTurn(game, goRound(game, seat, step))
  step.announce(say('vocals.log.turn', { seat: who(game.turn.seat) }), { quiet: true })
  beforeTheDraw(game)
}

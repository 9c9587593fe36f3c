import { startClock } from '../games/clock'
import type { GameState, Title } from '../games/game'
import { say } from '../games/message'
import { cardAt } from '../games/piles'
import { Refused, type Step } from '../games/prompt'
import { luckFrom, type Lucky, MAX_SEED, randomBelow } from '../games/random'
import { rulesOf, titleOf } from '../games/registry'
import { seatsListed } from '../games/seats'
import { lengthOf, seatsOf } from './setup'
import type { Placing, Setup, State, Supplies } from './state'

/** Cards that were last seen longer ago than this count as new again. */
const GAMES_REMEMBERED = 12
/** A game's cards are part of its state and its journal, and no game gets through more. */
const MOST_CARDS_IN_A_GAME = 1000

export function cardsToDeal({ id, deck }: Title, supplies: Supplies): object[] {
  const unfit = (card: object) => supplies.family && 'explicit' in card && card.explicit === true
  return (supplies.decks[id] ?? []).filter((card) => !unfit(card) && (deck.dealt?.(card) ?? true))
}

/** An even spread through the deck, from a random place. */
function atMost(count: number, cards: object[], holder: Lucky): object[] {
  if (cards.length <= count) return cards
  const first = randomBelow(holder, cards.length)
  const placeOf = (index: number) => (first + Math.floor((index * cards.length) / count)) % cards.length
  return Array.from({ length: count }, (_, index) => cards[placeOf(index)] ?? []).flat()
}

export function startGame(state: State, setup: Setup, supplies: Supplies, step: Step): void {
  const { night } = state
  const title = titleOf(setup.game)
  const cards = atMost(MOST_CARDS_IN_A_GAME, cardsToDeal(title, supplies), night)
  const lacking = title.deck.fewest - cards.length
  if (lacking > 0) throw new Refused(say('refusal.deckTooSmall', { count: lacking }))
  const seats = seatsOf(setup, supplies.plan)
  const { min } = rulesOf(setup.game).seating
  if (seats.length < min) throw new Refused(say('refusal.fewestTables', { min }))
  const games = night.cardsSeen[title.id] ?? []
  const lastSeen = new Map(games.flatMap((keys, index) => keys.map((key) => [key, index + 1] as const)))
  const staleness = cards.map((card) => lastSeen.get(title.deck.key(card) ?? '') ?? 0)
  const length = { ...lengthOf(setup) }
  const table: GameState = {
    id: setup.game,
    seats,
    cards,
    luck: luckFrom(randomBelow(night, MAX_SEED)),
    clocks: { turn: null, limit: length.minutes ? startClock(length.minutes * 60, step.now) : null },
    length,
    options: { ...setup.options },
    over: false,
  }
  step.announce(say('log.started', { game: say(`${title.id}.games.${setup.game}.name`) }), { quiet: true })
  state.game = rulesOf(setup.game).start(table, staleness, step, {
    sideDecks: Object.fromEntries(
      Object.keys(title.sideDecks ?? {}).map((id) => [id, supplies.decks[id] ?? []]),
    ),
    phones: seats.every(({ players }) => players.some((player) => supplies.phones.includes(player))),
  })
  night.setup = setup
  if (!setup.lineUp) night.heads = setup.heads
  night.interlude = null
  night.screen = 'game'
}

function placingsOf(game: GameState): Placing[] {
  const sign = rulesOf(game.id).fewestWins ? -1 : 1
  // With an empty hand as the best result, a latecomer who was never dealt in must not win.
  const seats = seatsListed(game).filter((seat) => seat.presence !== 'waiting')
  return seats
    .map(({ id, points, tables }) => ({
      seat: id,
      points,
      ...(tables && { tables: [...tables] }),
      place: 1 + seats.filter((other) => sign * other.points > sign * points).length,
    }))
    .sort((a, b) => a.place - b.place)
}

export function finishGame({ night }: State, game: GameState, step: Step): void {
  const title = titleOf(game.id)
  const seen = rulesOf(game.id)
    .cardsSeen(game)
    .flatMap((id) => title.deck.key(cardAt(game, id)) ?? [])
  night.cardsSeen[title.id] = [...(night.cardsSeen[title.id] ?? []), seen].slice(-GAMES_REMEMBERED)
  const slot = night.setup?.slot
  night.results.push({ game: game.id, placings: placingsOf(game), slot })
  if (slot) night.slotsDone.push(slot)
  night.tieBreakWinner = null
  night.screen = 'podium'
  game.clocks = { turn: null, limit: null }
  step.announce(say('log.gameOver'), { cue: 'fanfare', quiet: true })
}

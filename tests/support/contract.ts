import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { english } from '../../electron/english'
import { Refused } from '../../electron/games/prompt'
import { rulesOf, titleOf } from '../../electron/games/registry'
import { Host } from '../../electron/host/host'
import { consoleView, seatView, stageView } from '../../electron/host/views'
import { BUZZ_KEYS } from '../../electron/input/keys'
import { hasRoom, presenceChanges } from '../../electron/night/moderation'
import { defaultSetup, describeLength, lengthOf } from '../../electron/night/setup'
import { NIGHT_POINTS } from '../../electron/night/standings'
import { gameInPlay } from '../../electron/night/state'
import { readJournal } from '../../electron/storage/journal-format'
import { table } from './table'

/** What a game tells the suite about itself. */
export interface Probe {
  /** Every card of the game, wherever it lies now. */
  cards(game: any): (number | string)[]
  /** Changes, in place, all that this audience may not know. The suite itself changes the luck. */
  changeSecrets(game: any, audience: 'stage' | 'console' | { seat: string; player?: string }): void
  /** A value for a choice that needs one. */
  valueFor?(choice: any, game: any, dice: number): unknown
  /** Further rules that must hold after every step. */
  invariants?(played: ReturnType<typeof table>): void
}

type Table = ReturnType<typeof table>

const RUNS = { seed: 20261225, numRuns: 5, endOnFailure: true }
const STEPS_TO_FINISH = 6000

const pick = <T>(items: readonly T[], dice: number) => items[dice % items.length]

function audiences(game) {
  return game.seats.flatMap(({ id, players }) => [
    { seat: id },
    ...players.map((player) => ({ seat: id, player })),
  ])
}

function valueFor(probe: Probe, choice, game, dice: number) {
  if (!choice.input) return undefined
  const plain = choice.input.type === 'number' ? choice.input.min : `word ${dice % 5}`
  return probe.valueFor?.(choice, game, dice) ?? plain
}

function moderation(game, dice: number) {
  const seat: any = pick(game.seats, dice >> 4)
  return pick(
    [
      { type: 'skip' },
      ...(hasRoom(game) ? [{ type: 'add-seat' }] : []),
      ...(rulesOf(game.id).fewestWins ? [] : [{ type: 'correct', seat: seat.id, by: 1 }]),
      ...presenceChanges(game, seat).map((change) => ({ type: 'presence', seat: seat.id, change })),
    ],
    dice,
  )
}

/** Does one random thing that a room could do. Only a choice with a made-up value may be refused. */
function move(played: Table, probe: Probe, [kind, dice]: [number, number]) {
  const { host, game } = played
  const answer = (prompt, choose) => {
    const offered = [...prompt.choices.filter((choice) => choice.kind !== 'menu'), ...prompt.fields]
    const choice = pick(offered, dice)
    try {
      choose(choice.id, valueFor(probe, choice, game, dice >> 8))
    } catch (error) {
      if (!(error instanceof Refused && choice.input)) throw error
    }
  }
  const asked =
    kind >= 70 && kind < 84 ? audiences(game).filter((who) => seatView(host, who).prompt?.choices.length) : []
  if (asked.length) {
    const who: any = pick(asked, dice >> 12)
    host.keeper.setPause(null)
    answer(seatView(host, who).prompt, (id, value) => played.as(who, id, value))
  } else if (kind < 84) answer(played.console().prompt, played.enter)
  else if (kind < 91) played.wait(pick([1, 7, 31, 125], dice))
  else if (kind < 97) host.run(moderation(game, dice) as any)
  else if (kind < 99) host.press('undo')
  else host.press('pause')
}

function messagesIn(value): any[] {
  if (!value || typeof value !== 'object') return []
  const own =
    typeof value.key === 'string' && Object.keys(value).every((name) => ['key', 'params'].includes(name))
  return [...(own ? [value] : []), ...Object.values(value).flatMap(messagesIn)]
}

function viewOf(host: Host, audience) {
  if (audience === 'stage') return stageView(host)
  return audience === 'console' ? consoleView(host) : seatView(host, audience)
}

function hostOn(played: Table, state) {
  const { session, supplies, now } = played.host.keeper
  return new Host({
    session: { ...session, state, now },
    supplies,
    journal: played.journal,
    logError: () => undefined,
  })
}

/** The properties that every game has, under random play with a fixed seed. A game joins with one call. */
export function obeysTheContract(id: string, probe: Probe) {
  const { seating, options, lengths, buzzers } = rulesOf(id)
  const nights = fc.record({
    seed: fc.nat(),
    seats: fc.integer({ min: seating.min, max: seating.max }),
    spareHeads: fc.nat(3),
    length: fc.constantFrom<any>('short', 'short', 'book', lengths.own.minutes ? { minutes: 3 } : 'short'),
    options: fc.record(
      Object.fromEntries(Object.entries(options).map(([name, all]) => [name, fc.constantFrom(...all)])),
    ),
    moves: fc.array(fc.noBias(fc.tuple(fc.nat(99), fc.nat())), { minLength: 120, maxLength: 160 }),
  })

  /** `watch` sees the fresh table, and returns what to check after each move. */
  function always(watch: (played: Table) => (dice: number) => void, atTheEnd?: (played: Table) => void) {
    const property = fc.property(nights, ({ moves, spareHeads, ...wanted }) => {
      const played = table({ ...wanted, game: id, heads: wanted.seats * seating.perSeat + spareHeads })
      const check = watch(played)
      for (const next of moves) {
        if (!gameInPlay(played.host.keeper.state)) break
        move(played, probe, next)
        expect(played.errors).toEqual([])
        check(next[1])
      }
      atTheEnd?.(played)
    })
    fc.assert(property, RUNS)
  }

  describe(`${id} obeys the contract`, () => {
    test('every seat can earn night points, and has a key if it has to buzz', () => {
      expect(seating.max).toBeLessThanOrEqual((buzzers ? BUZZ_KEYS : NIGHT_POINTS).length)
    })

    test('there is always a way on, with no typing, and it leads to the podium', () => {
      const plays = (played: Table) => played.console().prompt.choices.filter(({ kind }) => kind === 'play')
      always(
        (played) => () => {
          const ids = played.console().prompt.choices.map((choice) => choice.id)
          expect(plays(played)).not.toEqual([])
          expect(ids.slice(-2)).toEqual(['undo', 'menu'])
          expect(new Set(ids).size).toBe(ids.length)
          if (gameInPlay(played.host.keeper.state)) probe.invariants?.(played)
        },
        (played) => {
          const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed: RUNS.seed, numRuns: STEPS_TO_FINISH })
          for (const roll of dice) {
            if (!gameInPlay(played.host.keeper.state)) break
            const offered = played.host.moderator.strip().entries.filter(({ kind }) => kind === 'play')
            played.take(pick(offered, roll % 3 ? 0 : roll >> 2).id)
            played.wait(played.game.clocks.limit ? 5 : 0)
          }
          expect(played.stage().screen).toBe('podium')
        },
      )
    })

    test('no card is lost or doubled', () => {
      always((played) => {
        const sorted = () => probe.cards(played.game).map(String).sort()
        const dealt = sorted()
        expect(new Set(dealt).size).toBe(dealt.length)
        return () => {
          if (gameInPlay(played.host.keeper.state)) expect(sorted().join()).toBe(dealt.join())
        }
      })
    })

    test('undo gives the earlier state with the clock paused, and redo the later one', () => {
      always(({ host, stage }) => {
        let earlier = host.keeper.session
        return () => {
          const later = host.keeper.session
          if (later.past.length === earlier.past.length + 1) {
            host.choose('undo')
            expect(host.keeper.state).toBe(earlier.state)
            expect(Object.values(stage().clocks).filter((clock: any) => clock?.running)).toEqual([])
            host.choose('redo')
            expect(host.keeper.state).toBe(later.state)
          }
          earlier = host.keeper.session
        }
      })
    })

    test('the journal restores the same state, history and log', () => {
      always(
        () => () => undefined,
        ({ host, lines }) => {
          const { session, end } = readJournal('night.jsonl', Buffer.from(lines.join('')))
          const essence = ({ past, future, ...rest }: any) => ({
            ...rest,
            past: past.slice(-3),
            future: future.length,
          })
          expect(end).toBe('clean')
          expect(essence(session)).toEqual(essence(host.keeper.session))
        },
      )
    })

    test('changing a secret changes no view that may not see it', () => {
      always((played) => (dice) => {
        const { state } = played.host.keeper
        if (!gameInPlay(state)) return
        for (const audience of ['stage', pick(['console', ...audiences(state.game)], dice)] as any[]) {
          const { cards, ...rest } = played.game
          const game = { ...structuredClone(rest), cards, luck: [1, 2, 3, 4] }
          probe.changeSecrets(game, audience)
          const changed = { night: { ...state.night, luck: [5, 6, 7, 8] }, game }
          expect(viewOf(hostOn(played, changed), audience)).toEqual(viewOf(hostOn(played, state), audience))
        }
      })
    })

    test('every message has words', () => {
      const seen = new Map<string, any>()
      const note = (view) => messagesIn(view).forEach((message) => seen.set(message.key, message))
      always((played) => (dice) => {
        note([played.console(), played.game && seatView(played.host, pick(audiences(played.game), dice))])
      })
      const title = titleOf(id).id
      note(['name', 'tagline'].map((key) => ({ key: `${title}.${key}` })))
      for (const length of ['short', 'book'] as const)
        note(describeLength(lengthOf(defaultSetup(id, 0, length)), title))
      const howTo = [1, 2, 3].flatMap((step) => [`howTo.${step}.title`, `howTo.${step}.text`])
      note(['name', 'short', 'for', ...howTo].map((key) => ({ key: `${title}.games.${id}.${key}` })))
      for (const [option, values] of Object.entries(options)) {
        const keys = ['name', 'ask', ...values.map((value) => (typeof value === 'number' ? 'value' : value))]
        note(keys.map((key) => ({ key: `${title}.options.${option}.${key}` })))
      }
      expect([...seen.values()].filter((message) => english(message) === message.key)).toEqual([])
    })
  })
}

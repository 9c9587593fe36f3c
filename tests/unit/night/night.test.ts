import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GAME_IDS, rulesOf, TITLES } from '../../../electron/games/registry'
import { LONGEST_WAIT_SECONDS, longestWaitSeconds } from '../../../electron/night/line-up'
import { addTable, removePlayer, setHere } from '../../../electron/night/roster'
import { fewestHeads } from '../../../electron/night/seating'
import { defaultSetup, seatsOf } from '../../../electron/night/setup'
import { rosterChoices } from '../../../electron/planning/choices'
import { tablesPasted, unnamed } from '../../../electron/planning/pasted'
import { table } from '../../support/table'

function withTables(count, size = 4, seed = 1) {
  const night = table({ seed })
  const arrive = (heads = size) =>
    night.host.arrange((before) => addTable(before, { players: unnamed(heads) }))
  for (let index = 0; index < count; index++) arrive()
  return Object.assign(night, {
    arrive,
    sides: () => night.stage().scores.map(({ tables }) => tables),
    start: (title = 'hossa') => night.take(title, 'accept', 'ready', 'start'),
    /** Plays a game of Hossa! that the tables finish in this order. */
    finish(...order) {
      night.take('hossa', 'accept', 'ready', 'start')
      order.forEach((seat, index) => night.host.run({ type: 'correct', seat, by: 10 - index }))
      night.take('end-game', 'end-now', 'standings')
    },
    standings: () =>
      night.stage().night.standings.map(({ place, table: id, points }) => `${place}. ${id} ${points}`),
  })
}

describe('set-up', () => {
  test.each(GAME_IDS)('splits any head count into seats that %s allows', (id) => {
    const { seating } = rulesOf(id)
    for (let heads = fewestHeads(rulesOf(id)); heads <= 200; heads++) {
      const sizes = seatsOf(defaultSetup(id, heads, 'short')).map(({ players }) => players.length)
      expect(sizes.reduce((sum, size) => sum + size)).toBe(heads)
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(seating.perSeat)
      expect(sizes.length >= seating.min && sizes.length <= seating.max).toBe(true)
    }
  })

  test.each(TITLES.map(({ id }) => id))(
    'of %s can be wandered at random, always with words and a way on',
    (title) => {
      const wander = fc.property(
        fc.constantFrom(0, 2, 3, 12),
        fc.array(fc.nat(), { minLength: 40 }),
        (tables, dice) => {
          const night = withTables(tables, 1 + (dice[0] % 5))
          night.take(title)
          for (const roll of dice) {
            const { screen, prompt } = night.stage()
            const plays = prompt.choices.filter(({ kind, id }) => kind === 'play' && id !== 'lobby')
            if (screen !== 'setup') break
            for (const { label } of plays) expect(night.say(label)).not.toMatch(/^\w+\.\w+/)
            night.take(plays[roll % plays.length].id)
          }
          expect(night.errors).toEqual([])
        },
      )
      fc.assert(wander, { seed: 7, numRuns: 15 })
    },
  )
})

describe('the roster', () => {
  test('reads tables as people type or paste them', () => {
    const pasted =
      '1. Snug Life: Uta, Tommy\r\n\r\n- Back Row (2)\nThe 39 Steps\tAnn\tBo\t\nQuiz, Team\t3\nLate Lot'
    expect(tablesPasted(pasted)).toEqual([
      { name: 'Snug Life', players: ['Uta', 'Tommy'] },
      { name: 'Back Row', players: [null, null] },
      { name: 'The 39 Steps', players: ['Ann', 'Bo'] },
      { name: 'Quiz, Team', players: [null, null, null] },
      { name: 'Late Lot', players: [null, null, null, null] },
    ])
  })

  test('holds 30 tables and 200 guests, and refuses more', () => {
    expect(() => withTables(30, 1).arrive()).toThrow('refusal.mostTables')
    expect(() => withTables(20, 10).arrive(1)).toThrow('refusal.mostGuests')
  })

  test('a late table joins the smallest side at once, or gets its own seat where the others have one', () => {
    const crowded = withTables(11)
    crowded.start()
    crowded.arrive()
    expect(crowded.sides().map(({ length }) => length)).toEqual([4, 4, 4])
    const few = withTables(3, 1)
    few.start()
    few.arrive()
    expect(few.stage().scores[3]).toMatchObject({ id: 'r4', presence: 'waiting' })
  })

  test('a table that leaves is passed over, and keeps its night points', () => {
    const night = withTables(4, 1)
    night.finish('r1', 'r2', 'r3', 'r4')
    night.take('lobby')
    night.start()
    night.host.arrange((before) => setHere(before, 'r1', false))
    expect(night.stage().scores.find(({ id }) => id === 'r1').presence).toBe('away')
    night.take('end-game', 'end-now', 'standings')
    expect(night.standings()[0]).toMatch(/^1\. r1/)
  })

  test('the stage confirms that a table has left, though its side plays on', () => {
    const night = withTables(12)
    night.host.additions.push(rosterChoices(night.host))
    night.start()
    night.take('roster', 'left-r2')
    expect(night.say(night.stage().banner.lines[0].message)).toBe('Table 2 has left')
  })

  test('a late table whose seat was undone gets it back with the next ruling', () => {
    const night = withTables(11)
    night.start()
    night.take('skip-turn')
    night.arrive()
    night.take('undo', 'undo')
    expect(night.sides().flat()).not.toContain('r12')
    night.take(night.choices()[0])
    expect(night.sides().flat()).toContain('r12')
  })

  test('a table that sits a game out is not seated by a ruling', () => {
    const night = withTables(12)
    night.take('hossa')
    const last = night.sides().at(-1)[0]
    night.take(`move-${last}`, 'accept', 'ready', 'start', 'skip-turn')
    expect(night.sides().flat()).not.toContain(last)
  })

  test('a table that never played can leave during the ceremony, and the winner is still named', () => {
    const night = withTables(3, 1)
    night.finish('r1', 'r2', 'r3')
    night.arrive()
    night.take('lobby', 'ceremony', 'reveal', 'reveal')
    night.host.arrange((before) => setHere(before, 'r4', false))
    expect(night.standings()).toEqual(['2. r2 7', '3. r3 5'])
    night.take('reveal')
    expect(night.host.keeper.state.night.finished).toBe(true)
  })

  test('the ceremony can be held after all tables but one have gone home', () => {
    const night = withTables(3, 1)
    night.finish('r1', 'r2', 'r3')
    night.host.arrange((before) => setHere(setHere(before, 'r2', false), 'r3', false))
    night.take('lobby', 'ceremony', 'reveal', 'reveal', 'reveal')
    expect(night.standings()).toEqual(['1. r1 10', '2. r2 7', '3. r3 5'])
  })

  test('only a table’s own player can be removed from it', () => {
    const { host } = withTables(2)
    expect(() => host.arrange((before) => removePlayer(before, 'r1', 'r2p1'))).toThrow('refusal.nobodyCalled')
  })

  test('is out of undo’s reach, and remembered for the next night', () => {
    const night = withTables(3)
    night.take('hossa')
    night.arrive()
    night.take('undo')
    night.host.nextNight()
    expect(night.stage().night.tables).toHaveLength(4)
  })
})

describe('the line-up', () => {
  test.each(TITLES.map(({ id }) => id))(
    'of %s seats every table, and none waits over ten minutes',
    (title) => {
      for (let count = 2; count <= 30; count++) {
        const night = withTables(count, 1 + (count % 6))
        night.start(title)
        expect(night.sides().flat().sort()).toEqual(
          night
            .stage()
            .night.tables.map(({ id }) => id)
            .sort(),
        )
        expect(longestWaitSeconds(rulesOf(night.game.id), night.sides())).toBeLessThanOrEqual(
          LONGEST_WAIT_SECONDS,
        )
      }
    },
  )

  test('is mixed anew each game', () => {
    const night = withTables(12)
    night.start()
    const first = night.sides().map(String)
    night.take('end-game', 'end-now', 'again')
    expect(night.sides().filter((side) => first.includes(String(side)))).toEqual([])
  })

  test('can be edited: a table moves on from side to side, and then sits out', () => {
    const night = withTables(12)
    night.take('hossa')
    const [moved] = night.sides()[0]
    night.take(`move-${moved}`)
    expect(night.sides()[1]).toContain(moved)
    night.host.press('next')
    night.host.press('next')
    expect(night.stage().night.lineUp.benched).toEqual([moved])
    night.take('accept', 'ready', 'start')
    expect(night.sides().flat()).toHaveLength(11)
  })

  test('a side’s tables are up one after another', () => {
    const night = withTables(12, 1)
    night.start()
    const called = new Set<string>()
    while (night.game.cardNumber <= 2) {
      const { scores, scene } = night.stage()
      const up = scores.find(({ id }) => scene.onTurn.includes(id))?.up ?? []
      expect(up.length).toBeLessThanOrEqual(1)
      for (const id of up) called.add(id)
      night.take(night.choices().includes('none') ? 'none' : night.choices()[0])
    }
    expect(called.size).toBe(12)
  })

  test('a challenge is put to the table that made the link, and costs no table its turn', () => {
    const night = withTables(12)
    const up = () => night.stage().scores.find(({ id }) => night.stage().scene.onTurn.includes(id)).up
    night.start('chain')
    const linker = up()
    night.take('link')
    const next = up()
    night.take('challenge')
    expect(up()).toEqual(linker)
    night.take(night.choices()[0], 'stands')
    expect(up()).toEqual(next)
  })
})

describe('standings', () => {
  test('places become night points, for every table of a side', () => {
    const night = withTables(6)
    night.start()
    const [winners] = night.sides()
    night.host.run({ type: 'correct', seat: 's1', by: 4 })
    night.take('end-game', 'end-now', 'standings')
    const earned = night
      .stage()
      .night.standings.map(({ table: id, points }) => [winners.includes(id), points])
    expect(earned).toEqual([[true, 10], [true, 10], ...Array(4).fill([false, 7])])
    expect(night.stage().night.order[0].winners).toEqual(winners)
  })

  test('level on points, the table with more wins is ahead', () => {
    const night = withTables(4, 1)
    night.finish('r1', 'r2', 'r3', 'r4')
    night.take('lobby')
    night.finish('r3', 'r2', 'r4', 'r1')
    expect(night.standings()).toEqual(['1. r3 15', '2. r1 14', '3. r2 14', '4. r4 9'])
  })

  test('a tie at the top is settled by a sing-off, and the ceremony reveals the places from the last', () => {
    const night = withTables(3, 1)
    night.finish('r1', 'r2', 'r3')
    night.take('lobby')
    night.finish('r2', 'r1', 'r3')
    night.take('lobby', 'ceremony')
    expect(night.say(night.stage().night.tieBreak)).toMatch(/^Sing a song with “\w+”$/)
    night.take('won-r2')
    expect(night.standings()).toEqual([])
    night.take('reveal', 'reveal')
    expect(night.standings()).toEqual(['2. r1 17', '3. r3 10'])
    night.take('reveal')
    expect(night.standings()[0]).toBe('1. r2 17')
  })
})

describe('the running order', () => {
  test('offers each slot in turn as the first choice, and then the ceremony', () => {
    const night = withTables(12)
    const offered: string[] = []
    while (offered.at(-1) !== 'ceremony') {
      offered.push(night.choices()[0])
      if (offered.at(-1) === 'break') night.take('break', 'end-break')
      else if (offered.at(-1) !== 'ceremony') {
        night.take(offered.at(-1), 'accept', 'ready', 'start', 'end-game', 'end-now', 'standings', 'lobby')
      }
    }
    expect(offered).toEqual(['hossa', 'vocals', 'break', 'chain', 'hops', 'ceremony'])
  })

  test('the last podium leads to the ceremony, past the standings that would give it away', () => {
    const night = withTables(6)
    night.take('break', 'end-break')
    const offered = ['hossa', 'vocals', 'chain', 'hops'].map((title) => {
      night.start(title)
      night.take('end-game', 'end-now')
      const [first] = night.choices()
      night.take(first)
      if (first === 'standings') night.take('lobby')
      return first
    })
    expect(offered).toEqual(['standings', 'standings', 'standings', 'ceremony'])
    expect(night.stage().night.interlude).toMatch(/^(ceremony|tie-break)$/)
  })

  test('a break counts down, can be made longer, and ends with the buzzer', () => {
    const night = withTables(4)
    night.take('break')
    night.wait(240)
    night.take('longer')
    expect(night.stage().clocks.limit.left).toBe(660_000)
    night.wait(661)
    expect(night.heard().at(-1)).toBe('time-up')
    expect(night.ask()).toBe('The break is over')
  })
})

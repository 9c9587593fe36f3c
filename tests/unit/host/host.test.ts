import { describe, expect, test, vi } from 'vitest'
import { rulesOf } from '../../../electron/games/registry'
import { UNDO_DEPTH } from '../../../electron/host/session'
import { table } from '../../support/table'

/** Andrea has 30 seconds to think. */
function underTheClock() {
  const night = table({ game: 'hossa', options: { thinkingTime: 30 }, seed: 3 })
  night.take('left')
  return Object.assign(night, { clock: () => night.stage().clocks.turn })
}

const highlighted = (night) => night.stage().prompt.choices[night.stage().prompt.highlighted].id

describe('one prompt, two buttons', () => {
  test('back moves the highlight on and wraps, each position at its own pitch', () => {
    const night = underTheClock()
    const pitches: unknown[] = []
    night.heard()
    night.host.subscribe((sounds) => pitches.push(...sounds.map(({ pitch }) => pitch)))
    const visited = Array.from({ length: 6 }, () => {
      night.host.press('back')
      return highlighted(night)
    })
    night.heard()
    expect(visited).toEqual(['sung', 'named', 'none', 'undo', 'menu', 'stanza'])
    expect(new Set(pitches).size).toBe(6)
  })

  test('after a ruling the usual one is highlighted again, and the ruling is on a banner', () => {
    const night = underTheClock()
    night.host.press('back')
    night.host.press('next')
    expect(highlighted(night)).toBe('stanza')
    expect(night.stage().banner.lines.map(({ message, points }) => [night.say(message), points])).toEqual([
      ['Andrea sang the title', 2],
    ])
  })

  test('a late or repeated choice is refused, never applied to the next question', () => {
    const night = underTheClock()
    const prompt = night.stage().prompt.id
    night.host.choose('sung', { prompt })
    expect(() => night.host.choose('sung', { prompt })).toThrow('refusal.stale')
    expect(night.scores()).toMatchObject({ Andrea: 2, Martina: 0 })
  })

  test('a prompt keeps its id while its question is open, and undo does not bring an old id back', () => {
    const night = underTheClock()
    const { id } = night.stage().prompt
    night.host.press('back')
    night.enter('title', 'Purple Rain')
    expect(night.stage().prompt.id).toBe(id)
    night.take('sung', 'undo')
    expect(night.stage().prompt.id).not.toBe(id)
  })

  test('the menu corrects a score, and its page stays open for another press', () => {
    const night = underTheClock()
    night.take('menu', 'correct-score', 'score-p4')
    for (const press of ['back', 'next', 'next'] as const) night.host.press(press)
    expect(night.scores().Tommy).toBe(2)
  })

  test('a choice that needs typing asks the console for it, and back gets out of it', () => {
    const night = table()
    night.take('hossa')
    night.host.press({ position: night.choices().indexOf('heads-typed') })
    expect(night.console().awaiting).toBe('heads-typed')
    expect(() => night.enter('heads-typed', '201')).toThrow('refusal.number')
    night.host.press('back')
    expect(night.console().awaiting).toBeNull()
  })

  test('the press that lifts the laptop’s cover neither moves the highlight nor plays a hidden card', () => {
    for (const press of ['back', 'next'] as const) {
      const night = table({ game: 'hops', options: { hands: 'hidden' } })
      night.take('laptop')
      const { prompt } = night.console()
      night.host.moderator.covered = true
      night.host.press(press)
      expect(night.console()).toMatchObject({ prompt, coversLifted: 1 })
      night.host.press(press)
      expect(night.console().prompt).not.toEqual(prompt)
    }
  })

  test('quitting mid-game asks first, and in the lobby does not', () => {
    for (const [night, quits] of [
      [underTheClock(), 0],
      [table(), 1],
    ] as const) {
      const quit = vi.fn()
      night.host.desktop = { quit } as any
      night.host.askToQuit()
      expect(quit).toHaveBeenCalledTimes(quits)
    }
  })
})

describe('clocks', () => {
  test('the first back press holds the clock until a choice is taken', () => {
    const night = underTheClock()
    night.wait(4)
    night.host.press('back')
    night.wait(60)
    expect(night.clock()).toMatchObject({ left: 26_000, running: false })
    night.take('menu', 'close')
    night.wait(1)
    expect(night.clock()).toMatchObject({ left: 25_000, running: true })
  })

  test('after 100 pauses a clock has never counted up', () => {
    const night = underTheClock()
    const readings: number[] = []
    for (let press = 0; press < 200; press++) {
      night.wait(0.137)
      night.host.press('pause')
      readings.push(night.clock().left)
    }
    expect(readings).toEqual([...readings].sort((a, b) => b - a))
    expect(readings.at(-1)).toBe(30_000 - 100 * 137)
  })

  test('a paused clock can be ended early by a play choice, and next resumes it', () => {
    const night = underTheClock()
    night.host.press('pause')
    expect(night.choices()).toContain('none')
    night.host.press('next')
    expect(night.clock().running).toBe(true)
    expect(night.ask()).toBe('What has Andrea got?')
  })

  test('the last ten seconds are counted aloud', () => {
    const night = underTheClock()
    night.heard()
    night.wait(31)
    expect(night.heard()).toEqual([...Array(10).fill('countdown'), 'time-up'])
  })

  test('a laptop that slept for an hour wakes with the clock paused where it was', () => {
    const night = underTheClock()
    night.wait(5)
    vi.setSystemTime(Date.now() + 3_600_000)
    night.wait(2)
    expect(night.clock()).toMatchObject({ left: 25_000, running: false })
  })

  test('setting the wall clock back does not move a game’s clock', () => {
    const night = underTheClock()
    vi.setSystemTime(Date.now() - 3_600_000)
    night.wait(5)
    expect(night.clock()).toMatchObject({ left: 25_000, running: true })
  })
})

describe('undo', () => {
  test('goes back across a phase to the moment of the ruling, clock paused, and says what it took back', () => {
    const night = underTheClock()
    night.wait(12)
    night.take('sung')
    night.wait(5)
    night.take('undo')
    expect(night.clock()).toMatchObject({ left: 18_000, running: false })
    expect(night.say(night.stage().banner.lines[0].message)).toBe('Undone: Andrea sang the title')
    expect(night.console().log[0].undone).toBe(true)
  })

  test('takes the small steps since the ruling with it', () => {
    const night = underTheClock()
    night.take('stanza', 'some', 'silent-p1', 'silent-p3', 'undo')
    expect(night.ask()).toBe('Who sang along with Andrea?')
  })

  test('leaves names alone', () => {
    const night = underTheClock()
    night.take('sung')
    night.host.rename('p2', 'Andi')
    night.take('undo')
    expect(night.scores().Andi).toBe(0)
  })

  test('is at least 200 rulings deep, and a new ruling ends redo', () => {
    const night = underTheClock()
    for (let ruling = 0; ruling < UNDO_DEPTH + 10; ruling++)
      night.host.run({ type: 'correct', seat: 'p1', by: 1 })
    for (let ruling = 0; ruling < 200; ruling++) night.take('undo')
    expect(night.scores().Uta).toBe(UNDO_DEPTH + 10 - 200)
    night.take('redo', 'sung')
    expect(() => night.take('redo')).toThrow('refusal.notOffered')
  })

  test('with nothing to undo, the stage says so', () => {
    const night = table()
    night.host.press('undo')
    expect(night.say(night.stage().banner.lines[0].message)).toBe('There is nothing to undo.')
  })
})

describe('saving', () => {
  test('a step is flushed before anyone sees it, and steps that arrive together share a flush', () => {
    const night = underTheClock()
    night.heard()
    const events: string[] = []
    night.journal.flush.mockImplementation(() => (events.push('flush'), null))
    night.host.subscribe(() => events.push('publish'))
    night.take('sung', 'named')
    night.heard()
    expect(events).toEqual(['flush', 'publish'])
  })

  test('if a write fails the show goes on, under a warning that stays until saving works again', () => {
    const night = underTheClock()
    night.journal.flush.mockReturnValue({ key: 'disk.full' })
    night.take('sung')
    night.host.press('pause')
    night.wait(30)
    expect(night.scores().Andrea).toBe(2)
    expect(night.stage().warnings).toEqual([{ key: 'warning.notSaved' }])
    night.journal.flush.mockReturnValue(null)
    night.wait(3)
    expect(night.stage().warnings).toEqual([])
  })

  test('quitting with steps unsaved says what would be lost', () => {
    const night = table()
    night.journal.flush.mockReturnValue({ key: 'disk.full' })
    night.take('hossa')
    night.heard()
    night.host.askToQuit()
    expect(night.ask()).toContain('the latest rulings would be lost')
  })

  test('a game takes 1,000 cards of a huge deck into its journal', () => {
    const hossa = Array.from({ length: 100_000 }, (_, at) => ({
      kind: 'keyword',
      term: `word ${at}`,
      examples: [],
    }))
    const { game } = table({ game: 'hossa-choirs', decks: { hossa } })
    expect(new Set(game.cards.map(({ term }) => term)).size).toBe(1000)
  })

  test('a rule that throws as time runs out pauses the clock, is logged once, and leaves a way on', () => {
    const night = underTheClock()
    night.wait(29.5)
    const broken = vi.spyOn(rulesOf('hossa'), 'prompt').mockImplementationOnce(() => {
      throw new Error('a bug')
    })
    night.wait(1)
    broken.mockRestore()
    night.host.keeper.catchUp()
    expect(night.stage()).toMatchObject({ pause: 'paused', clocks: { turn: { left: 0 } } })
    night.take('sung')
    expect(night.errors).toEqual([new Error('a bug')])
    expect(night.scores().Andrea).toBe(2)
  })

  test('a rule that throws is refused and logged, and the night goes on', () => {
    const night = underTheClock()
    const broken = vi.spyOn(rulesOf('hossa'), 'skipTurn').mockImplementation((game) => {
      game.seats[0].points = 99
      throw new Error('a bug')
    })
    expect(() => night.take('skip-turn')).toThrow('refusal.broken')
    broken.mockRestore()
    night.take('sung')
    expect(night.errors).toEqual([new Error('a bug')])
    expect(night.scores()).toMatchObject({ Uta: 0, Andrea: 2 })
  })
})

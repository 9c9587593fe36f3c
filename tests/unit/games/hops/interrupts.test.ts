import { describe, expect, test } from 'vitest'
import { beer, dregs, position } from './position'

const five = (name, figures = {}) => beer(name, { abv: 5, ...figures })
const spare = beer('Spare')

/** Uta is on turn and can beat 5%. Andrea and Martina can match it. */
function race(wanted = {}, hops = []) {
  return position({
    hands: [
      [beer('Six', { abv: 6 }), spare],
      [five('A', { hops }), spare],
      [five('M', { hops }), spare],
    ],
    pile: [five('Top', { hops })],
    ...wanted,
  })
}

describe('an interrupt', () => {
  test('does not move the turn, and the hand is filled after it', () => {
    const played = race()
    played.pick('Interrupt', 'Martina')
    expect(played.turn()).toBe('Uta to beat 5%')
    expect(played.arena()).toMatchObject({ pile: 2, toDraw: 5 })
    expect(played.scores().Martina).toBe(2)
  })

  test('is open to the seat that has just played', () => {
    const played = position({ hands: [[five('A'), five('B')], dregs(2)], pile: [spare] })
    played.pick('5% A', 'Interrupt', 'Uta')
    expect(played.log().at(-1)).toBe('Uta interrupts with B!')
  })

  test('needs the same figure in the attribute in play, from a silver card too', () => {
    const hand = [beer('Same year'), beer('Stronger', { abv: 6 }), beer('Shiny', { silver: true })]
    const played = position({ hands: [dregs(2), hand], pile: [five('Top')] })
    expect(played.offers('Andrea')).toEqual([])
    expect(played.choices()).toEqual(['pick-up'])
  })

  test('with a silver card changes no attribute', () => {
    const played = position({
      hands: [dregs(2), [five('Shiny', { silver: true }), spare]],
      pile: [five('Top')],
    })
    expect(played.offers('Andrea')).toEqual(['Interrupt with Shiny'])
    played.pick('Interrupt', 'Andrea')
    expect(played.turn()).toBe('Uta to beat 5%')
  })

  test('that clears the pile gives the interrupter the lead', () => {
    const played = race({}, ['Saaz'])
    played.pick('Interrupt', 'Andrea', 'Interrupt', 'Martina')
    expect(played.turn()).toBe('Martina to lead')
  })

  test('of several cards is checked for hops after the last, in an order that clears if one does', () => {
    const saaz = { hops: ['Saaz'] }
    const after = (hand, pile) => {
      const played = position({ hands: [dregs(2), hand], pile })
      played.pick('Interrupt', 'Andrea', `Interrupt with all ${hand.length}`)
      return played.arena().pile
    }
    expect(after([five('A', saaz), five('B')], [five('C', saaz), five('D', saaz)])).toBe(4)
    expect(after([five('A', saaz), five('B', saaz), five('C', saaz), five('D')], [five('Top')])).toBe(0)
  })

  test('with the last card wins the game', () => {
    const played = position({ hands: [dregs(2), [five('Last')]], pile: [five('Top')], draw: [] })
    played.tap('Andrea', 'Interrupt with Last')()
    expect(played.stage().placings[0]).toMatchObject({ seat: played.seatOf('Andrea'), place: 1 })
    played.take('undo')
    expect(played.scores().Andrea).toBe(1)
  })

  test('is not open to a seat that is away', () => {
    const played = race()
    played.host.run({ type: 'presence', seat: played.seatOf('Andrea'), change: 'away' })
    expect(played.offers('Andrea')).toEqual([])
  })
})

describe('two interrupts race a turn', () => {
  function arriving(order, hops: any = []) {
    const played = race({ options: { hands: 'hidden' } }, hops)
    const taps = {
      U: played.tap('Uta', '6% Six'),
      A: played.tap('Andrea', 'Interrupt with A'),
      M: played.tap('Martina', 'Interrupt with M'),
    }
    const refused = [...order].filter((initial) => {
      try {
        return void taps[initial]()
      } catch (error: any) {
        expect(error.message).toMatch(/^refusal\.(stale|notOffered)$/)
        return true
      }
    })
    const pile = played.game.sessionPile.map((id) => played.game.cards[id].name)
    return [pile.join(' '), refused.join(''), played.turn()]
  }

  test.each([
    ['AMU', 'Top A M Six', ''],
    ['MAU', 'Top M A Six', ''],
    ['AUM', 'Top A Six', 'M'],
    ['MUA', 'Top M Six', 'A'],
    ['UAM', 'Top Six', 'AM'],
    ['UMA', 'Top Six', 'MA'],
    ['AAU', 'Top A Six', 'A'],
  ])('in the order %s, the pile is %s', (order, pile, refused) => {
    expect(arriving(order)).toEqual([pile, refused, 'Andrea to beat 6%'])
  })

  test('undo takes each interrupt back by itself, in the log too', () => {
    const played = race({ options: { hands: 'hidden' } })
    const taps = [played.tap('Andrea', 'Interrupt with A'), played.tap('Martina', 'Interrupt with M')]
    taps.forEach((tap) => tap())
    played.take('undo')
    expect(played.arena().top.beer.name).toBe('A')
    expect(played.console().log.map(({ undone }) => undone)).toEqual([true, false])
    played.take('undo')
    expect(played.arena().top.beer.name).toBe('Top')
  })

  test('the turn is too late once the interrupts have cleared the pile', () => {
    expect(arriving('AMU', ['Saaz'])).toEqual(['', 'U', 'Martina to lead'])
  })
})

describe('open and hidden hands', () => {
  const hidden = { options: { hands: 'hidden' } }
  const secretsIn = (view) => JSON.stringify(view).match(/"(Six|A|M|Spare)"/g)

  test('open: the stage shows the hand on turn and who can interrupt', () => {
    const played = race()
    expect(played.arena().hand.cards.map((card) => card.beer.name)).toEqual(['Six', 'Spare'])
    expect(played.arena().canInterrupt).toEqual(['Andrea', 'Martina'].map(played.seatOf))
    expect(played.console().laptopSeat).toBeNull()
  })

  test('hidden: Interrupt is always offered, with every seat', () => {
    const played = position({ hands: [dregs(2), dregs(2)], pile: [five('Top')], ...hidden })
    expect(played.choices()).toEqual(['laptop', 'interrupt'])
    played.take('interrupt')
    expect(played.offers()).toEqual(['Uta', 'Andrea', 'Never mind'])
    played.pick('Andrea')
    expect(played.ask()).toBe('Andrea has no card with that figure')
    expect(played.say(played.stage().prompt.ask)).toBe('Andrea is looking for an interrupt on the laptop')
  })

  test('hidden: the laptop shows a hand only once it is called for, and the stage never does', () => {
    const played = race(hidden)
    expect(secretsIn(played.console())).toBeNull()
    played.take('laptop')
    expect(new Set(secretsIn(played.console()))).toEqual(new Set(['"Six"', '"Spare"']))
    expect(secretsIn(played.stage())).toBeNull()
    played.pick('6% Six')
    expect(played.console().laptopSeat).toBeNull()
  })

  test('hidden: an interrupt on the laptop is a ruling of its own, and puts the laptop away', () => {
    const played = race(hidden)
    played.pick('Interrupt', 'Martina')
    expect(played.console().laptopSeat.seat).toBe(played.seatOf('Martina'))
    played.tap('Martina', 'Interrupt with M')()
    expect(played.console().laptopSeat).toBeNull()
    played.take('undo')
    expect(played.arena().pile).toBe(1)
  })

  test('hidden: whoever clears on the laptop keeps it for the lead', () => {
    const saaz = five('Saaz', { hops: ['Saaz'] })
    const played = position({ hands: [[saaz, spare], dregs(2)], pile: [saaz, saaz], ...hidden })
    played.pick('Choose on the laptop', 'Clear with Saaz')
    expect(played.ask()).toBe('Which attribute does Uta name?')
  })

  test('hidden: any player of a team sees its hand and may play it', () => {
    const played = race({ ...hidden, heads: 9 })
    const { id: seat, players } = played.game.seats[0]
    expect(players.map((player) => played.seat(seat, player).scene.arena.hand.cards.length)).toEqual([
      2, 2, 2,
    ])
    played.as({ seat, player: players[2] }, 'play-0')
    expect(played.arena().top.beer.name).toBe('Six')
  })
})

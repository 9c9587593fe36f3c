import { expect, test } from 'vitest'
import { table } from '../../support/table'

test('a team’s player without a name is called by the team and their turn in it', () => {
  const played = table({ game: 'vocals', heads: 5 })
  const holder = () => played.say(played.stage().scene.turn.who)
  expect([holder(), played.stage().names.p4]).toEqual(['Uta #1', 'Andrea #2'])
  played.host.rename('t1', 'Owls')
  expect(holder()).toBe('Owls #1')
  expect(() => played.host.rename('p3', 'owls #1')).toThrow('refusal.nameTaken')
  played.host.rename('p1', 'Finn')
  expect(holder()).toBe('Finn')
})

test.each([
  ['en', 'Back Row #2', 'Player 4'],
  ['de', 'Tresen #2', 'Gast 4'],
] as const)('in %s that is %s, and %s for one who plays alone', (language, inTeam, alone) => {
  const played = table()
  played.host.keeper.supplies.language = language
  played.take('vocals', 'heads-4')
  expect(played.stage().names.p4).toBe(inTeam)
  played.take('lobby', 'hossa')
  expect(played.stage().names.p4).toBe(alone)
})

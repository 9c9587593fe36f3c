import fs from 'node:fs'
import path from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import { recordOf } from '../../../electron/league/record'
import { seasonOf } from '../../../electron/league/season'
import { appOn, emptyFolder, refusalOf } from '../../support/folder'

vi.mock('../../../electron/league/record', { spy: true })

async function venue(data = emptyFolder()) {
  const running = await appOn(data)
  const league = async (query = '') => (await running.call('GET', `league${query}`)).json()
  await running.call('POST', 'planning/tables', { text: 'Owls (1)\nFlies (1)\n=Sharks (1)' })
  return {
    ...running,
    data,
    league,
    rows: async (query?) => (await league(query)).season.rows.map(({ name, points }) => `${name} ${points}`),
    async playNight(...order) {
      await running.take('hossa', 'accept', 'ready', 'start')
      order.forEach((seat, index) => running.app.host.run({ type: 'correct', seat, by: 9 - index }))
      await running.take(
        'end-game',
        'end-now',
        'standings',
        'lobby',
        'ceremony',
        'reveal',
        'reveal',
        'reveal',
      )
    },
    nextNight: () => running.take('lobby', 'next-night', 'begin-night'),
  }
}

test('finished nights add up to a season table, with history and records', async () => {
  const { playNight, nextNight, rows, league } = await venue()
  await playNight('r1', 'r2', 'r3')
  await nextNight()
  await playNight('r1', 'r3', 'r2')
  expect(await rows()).toEqual(['Owls 20', 'Flies 12', '=Sharks 12'])
  const { season } = await league()
  expect(season.rows[1].history.map(({ place }) => place)).toEqual([2, 3])
  expect(season.records).toContainEqual({ id: 'streak', value: 2, names: ['Owls'] })
})

test('a night counts only once its winner is named, and undo takes it out again', async () => {
  const { playNight, take, rows } = await venue()
  await playNight('r1', 'r2', 'r3')
  await take('undo')
  expect(await rows()).toEqual([])
})

test('a numbered table is called in the venue’s language, and can be merged by that name', () => {
  const standings = ['Table 4', 'Table 5', 'Owls'].map((name) => ({ name, place: 1, points: 10, wins: 1 }))
  const league = {
    nights: [{ at: 1, standings }],
    merges: [{ from: 'Tisch 5', into: 'Owls' }],
    seasonsAfter: [],
  }
  expect(seasonOf(league, 'de').rows.map(({ name }) => name)).toEqual(['Tisch 4', 'Owls'])
  expect(seasonOf(league, 'en').rows.map(({ name }) => name)).toEqual(['Table 4', 'Owls'])
})

test('a rehearsal is not counted', async () => {
  const { playNight, call, rows } = await venue()
  await call('PUT', 'planning/rehearsal', { rehearsal: true })
  await playNight('r1', 'r2', 'r3')
  expect(await rows()).toEqual([])
})

test('a renamed table can be merged, and parted again', async () => {
  const { playNight, nextNight, call, rows } = await venue()
  await playNight('r1', 'r2', 'r3')
  await nextNight()
  await call('POST', 'rename/r1', { value: 'Olws' })
  await playNight('r1', 'r2', 'r3')
  expect(await refusalOf(call('POST', 'league/merges', { from: 'Olws', into: 'Larks' }))).toBe(
    '409 The league has no table called Larks.',
  )
  await call('POST', 'league/merges', { from: 'Olws', into: 'Owls' })
  expect((await rows())[0]).toBe('Owls 20')
  await call('DELETE', 'league/merges', { from: 'Olws' })
  expect(await rows()).toContain('Olws 10')
})

test('a new season starts from nothing, and the old one can still be read', async () => {
  const { playNight, nextNight, call, rows } = await venue()
  await playNight('r1', 'r2', 'r3')
  await nextNight()
  await call('POST', 'league/seasons')
  await playNight('r2', 'r1', 'r3')
  expect([(await rows())[0], (await rows('?season=1'))[0]]).toEqual(['Flies 10', 'Owls 10'])
})

test('the table is exported as CSV and XLSX, where a name that looks like a formula stays text', async () => {
  const { playNight, call } = await venue()
  await playNight('r3', 'r2', 'r1')
  const csv = await (await call('GET', 'league/table.csv')).text()
  expect(csv).toMatch(/^Place,Table,Points,Nights,Nights won,Games won\r?\n1,"?'=Sharks"?,10,1,1,1/)
  const workbook = Object.values(
    unzipSync(new Uint8Array(await (await call('GET', 'league/table.xlsx')).arrayBuffer())),
  )
  const xml = workbook.map((file) => strFromU8(file)).join('')
  expect(xml).toContain('=Sharks')
  expect(xml).not.toContain('<f>')
})

test('the export’s headers are in the venue’s language', async () => {
  const { call } = await venue()
  await call('PATCH', 'venue', { language: 'de' })
  expect(await (await call('GET', 'league/table.csv')).text()).toMatch(/^Platz,Tisch,Punkte,/)
})

test('a finished night is worked out again after a rename, and not for a moved highlight', async () => {
  const { playNight, call, rows } = await venue()
  await playNight('r1', 'r2', 'r3')
  vi.mocked(recordOf).mockClear()
  await call('POST', 'press/back')
  expect(recordOf).not.toHaveBeenCalled()
  await call('POST', 'rename/r1', { value: 'Larks' })
  expect([(await rows())[0], vi.mocked(recordOf).mock.calls.length]).toEqual(['Larks 10', 1])
})

test('a damaged league file is made anew from the nights’ journals', async () => {
  const { playNight, close, data } = await venue()
  await playNight('r1', 'r2', 'r3')
  await close()
  fs.writeFileSync(path.join(data, 'league.json'), '{"version":1,"nights":[{"at"')
  const again = await appOn(data)
  expect((await (await again.call('GET', 'league')).json()).season.rows[0]).toMatchObject({
    name: 'Owls',
    points: 10,
  })
  expect(again.view().rig.notices).toHaveLength(1)
})

test('a night that was closed but never reached the league file is added when the next one opens', async () => {
  const { playNight, take, close, data } = await venue()
  const file = path.join(data, 'league.json')
  const before = fs.readFileSync(file)
  await playNight('r1', 'r2', 'r3')
  await take('lobby')
  await close()
  fs.writeFileSync(file, before)
  const again = await appOn(data)
  expect(again.app.host.keeper.state.night.results).toEqual([])
  expect((await (await again.call('GET', 'league')).json()).season.nights).toBe(1)
})

test('a restart while the winner is on the stage brings the ceremony back, with its undo', async () => {
  const { playNight, close, data } = await venue()
  await playNight('r1', 'r2', 'r3')
  await close()
  const again = await appOn(data)
  expect(again.view().stage.night).toMatchObject({ interlude: 'ceremony', placesToCome: 0 })
  await again.take('undo')
  expect(again.view().stage.night.placesToCome).toBe(1)
})

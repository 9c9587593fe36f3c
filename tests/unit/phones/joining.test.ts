import fs from 'node:fs'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { requireDecent } from '../../../electron/phones/decency'
import { clicker } from '../../support/running'
import { venue } from './venue'

const HOSSA = { game: 'hossa', seats: ['Uta', 'Andrea', 'Martina'] }
const status = (wanted) => (view) => view.status === wanted

test('a guest starts a table, takes over an unnamed player, or is added', async () => {
  const { api, guest } = await venue()
  await api.take('tables', 'tables-2')
  for (const name of ['Ann', 'Bea', 'Cem', 'Dov', 'Eli']) await guest(name, { place: 'r1' })
  await guest('Fay', { newTable: 'Snug' })
  const { plan, names } = await api.console()
  expect(plan.tables.map(({ id, players }) => [names[id], players.length])).toEqual([
    ['Table 1', 5],
    ['Table 2', 4],
    ['Snug', 1],
  ])
  expect(plan.tables[0].players.map((id) => names[id])).toEqual(['Ann', 'Bea', 'Cem', 'Dov', 'Eli'])
})

test('a table that a guest started by mistake goes when they change their place', async () => {
  const { api, guest } = await venue()
  await guest('Ann', { newTable: 'Snug' })
  const bea = await guest('Bea', { newTable: 'Oops' })
  await bea.tap({ type: 'leave' })
  expect(await bea.join('Bea', { place: 'r1' })).toBe(null)
  expect((await api.console()).plan.tables).toMatchObject([{ id: 'r1', players: ['r1p1', 'r1p2'] }])
})

test('two buttons switch phones on, show the code, admit a newcomer and switch them off', async () => {
  const { api, phone, phonesApi } = await venue(HOSSA)
  await phonesApi('PATCH', '', { on: false })
  const remote = clicker(api, (key) => api.post(`press/${key === 'PageDown' ? 'next' : 'back'}`))
  await remote.take('menu', 'phones', 'phones-on')
  expect((await api.stage()).shared.phones).toMatchObject({ large: true, gotThrough: false })
  await remote.take('close')

  const uta = await phone()
  await uta.join('Uta', { place: 'p1' })
  await uta.until(status('waiting'))
  expect(await uta.tap({ type: 'choose', id: 'left', prompt: (await api.stage()).prompt.id })).toBe(
    'phones.refusal.noSeat',
  )
  await remote.take('newcomers')
  await api.post('press/next')
  await uta.until(status('in'))
  expect((await api.stage()).shared.phones).toMatchObject({ large: false, gotThrough: true, joined: 1 })

  await remote.take('menu', 'phones', 'phones-off')
  await expect.poll(() => uta.socket.connected).toBe(false)
  expect((await api.stage()).shared.phones).toBeUndefined()
})

test('between games a phone says what is going on, and promises no game after the last', async () => {
  const { api, guest } = await venue()
  await api.take('tables', 'tables-3')
  const ann = await guest('Ann', { place: 'r1' })
  const says = (lull) => expect.poll(() => ann.view.lull).toBe(lull)
  await says('next')
  await api.take('break')
  await says('break')
  await api.take('end-break', 'hossa', 'accept', 'ready', 'start', 'left', 'named', 'end-game', 'end-now')
  await api.take('standings')
  await says('watch')
  await api.take('lobby', 'ceremony')
  while ((await api.stage()).prompt.choices[0].id === 'reveal') await api.take('reveal')
  await says('over')
})

test('a restart of the host keeps the seat, and no file or backup holds the token', async () => {
  const { api, data, guest, phone, restart } = await venue(HOSSA)
  const { token } = await guest('Andrea', { place: 'p2' })
  await restart()
  expect((await phone(token)).view).toMatchObject({ status: 'in', name: 'Andrea', seat: { seat: 'p2' } })

  const files = fs.readdirSync(data, { recursive: true }).map((name) => path.join(data, String(name)))
  const texts = files
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => fs.readFileSync(file, 'utf8'))
  expect(texts.join()).toContain('Andrea')
  expect(texts.join()).not.toContain(token)
  const backup = Object.keys(unzipSync(new Uint8Array(await (await api.call('GET', 'backup')).arrayBuffer())))
  expect(backup.filter((name) => /phones|tokens/.test(name))).toEqual(['phones.json'])
})

test('a player’s name gets their seat only once their phone is gone and the moderator agrees', async () => {
  const { guest, phone, phonesApi } = await venue()
  const first = await guest('Uta', { newTable: 'Snug' })
  const second = await phone()
  expect(await second.join('uta', { place: 'r1' })).toBe('refusal.nameTaken')
  first.socket.close()
  await expect.poll(() => second.join('Uta', { place: 'r1' })).toBe(null)
  const waiting = (await phonesApi('GET')).guests[1]
  expect(waiting).toMatchObject({ waiting: true, replaces: true })
  await phonesApi('POST', `guests/${waiting.id}/admit`)
  await second.until(status('in'))
  expect((await phone(first.token)).view.status).toBe('join')
})

test('the moderator renames a guest, hands their phone a seat, or removes them with their name', async () => {
  const { api, guest, phonesApi } = await venue(HOSSA)
  const bob = await guest('Bob', { place: 'p1' })
  await api.post('rename/p1', { value: 'Robert' })
  await bob.until(({ name }) => name === 'Robert')
  await phonesApi('DELETE', 'guests/1')
  await bob.until(status('join'))
  expect((await api.stage()).scores[0].name).toBe('Uta')

  const andrea = await guest('Andrea', { place: 'p2' })
  await phonesApi('PUT', 'guests/2', { player: 'p1' })
  await andrea.until(({ name }) => name === 'Uta')
  expect(await andrea.choose('left')).toBe(null)
})

test('the next night begins without the last one’s phones', async () => {
  const { api, guest } = await venue(HOSSA)
  const uta = await guest('Uta', { place: 'p1' })
  await api.take('end-game', 'end-now', 'lobby', 'next-night', 'begin-night')
  expect(await uta.until(status('join'))).toMatchObject({ places: [] })
})

test.each([
  'Fuck',
  'sh1t head',
  'f u c k',
  'fu\u00adck',
  'Arschloch',
  '\u3164',
  '...',
  'a\u0301\u0302\u0303\u0304\u0305\u0306',
])('the name %j is refused', (name) => expect(() => requireDecent(name)).toThrow('phones.refusal.name'))

test.each(['Scunthorpe', 'Cassandra', 'Ignazio', 'J. R. Müller', '李明', '🍺', '<b>Uta</b>'])(
  'the name %j is kept',
  (name) => expect(requireDecent(name)).toBe(name),
)

test('a rude or long name reaches neither the roster nor the moderator’s strip', async () => {
  const { api, phone } = await venue()
  const guest = await phone()
  expect(await guest.join('Fuck')).toBe('phones.refusal.name')
  expect(await guest.join('Uta', { newTable: 'Bitches' })).toBe('phones.refusal.name')
  expect(await guest.join('U'.repeat(21))).toBe('refusal.text')
  const { plan, confided } = await api.console()
  expect([plan.tables, confided.phones.guests]).toEqual([[], []])
})

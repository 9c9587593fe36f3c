import { once } from 'node:events'
import http from 'node:http'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { TAP_RATE } from '../../../electron/phones/line'
import { Pairing, PAIRING_SECONDS, PAIRING_TRIES } from '../../../electron/phones/pairing'
import { DEVICE_RATE, Devices, MAX_CONNECTIONS_PER_DEVICE } from '../../../electron/server/door'
import { FLOOD } from '../../../electron/server/sockets'
import { startGame } from '../../support/phones'
import { TOKEN } from '../../support/running'
import { venue } from './venue'

const HOSSA = { game: 'hossa', seats: ['Uta', 'Andrea', 'Martina'] }

async function statusOf(url, headers = {}) {
  const [response] = await once(http.get(url, { headers, agent: false }), 'response')
  return response.resume().statusCode
}

function pageSocket(origin, options): Promise<any> {
  const socket = io(origin, { transports: ['websocket'], forceNew: true, reconnection: false, ...options })
  onTestFinished(() => void socket.close())
  return new Promise((resolve) =>
    socket.on('connect', () => resolve(socket)).on('connect_error', () => resolve(null)),
  )
}

function fakeTime() {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
}

test('the venue’s side is listened on only while phones are on', async () => {
  const { door, phonesApi } = await venue()
  expect((await fetch(door, { redirect: 'manual' })).headers.get('location')).toBe('/phone')
  await phonesApi('PATCH', '', { on: false })
  await expect(statusOf(door)).rejects.toThrow('ECONNREFUSED')
  expect((await phonesApi('PATCH', '', { address: '127.0.0.9' })).code).toBe('phones.refusal.address')
})

test('a foreign Host or Origin is turned away, and the venue’s own name only once it is set', async () => {
  const { door, phonesApi } = await venue()
  const stage = `${door}/api/stage`
  expect(await statusOf(stage, { host: 'venue.test' })).toBe(403)
  await phonesApi('PATCH', '', { hostName: 'venue.test' })
  expect(await statusOf(stage, { host: 'venue.test' })).toBe(200)
  expect(await statusOf(stage, { host: 'other.test' })).toBe(403)
  const auth = { token: 'a'.repeat(32) }
  expect(await pageSocket(`${door}/phones`, { auth, extraHeaders: { origin: 'http://other.test' } })).toBe(
    null,
  )
  expect(await pageSocket(`${door}/phones`, { auth, extraHeaders: { origin: door } })).not.toBe(null)
  expect(await pageSocket(`${door}/phones`, { auth: { token: 'short' } })).toBe(null)
})

test('a guest can neither moderate nor act for another seat', async () => {
  const { api, door, guest } = await venue(HOSSA)
  const andrea = await guest('Andrea', { place: 'p2' })
  const { prompt } = await api.stage()
  for (const id of ['left', 'undo', 'end-game', 'phones-off']) {
    const tap = { type: 'choose', id, prompt: prompt.id, seat: 'p1', player: 'p1', as: { seat: 'p1' } }
    expect(await andrea.tap(tap)).toBe('refusal.notOffered')
  }
  expect(await andrea.join('Uta', { place: 'p1' })).toBe('phones.refusal.joined')
  expect(await andrea.tap({ type: 'leave' })).toBe('phones.refusal.midGame')
  const { token } = andrea
  for (const route of ['console', 'phones']) {
    expect(await statusOf(`${door}/api/${route}`, { authorization: `Bearer ${token}` })).toBe(401)
  }
  expect(await pageSocket(door, { auth: { page: 'console', token } })).toBe(null)
  const stage = await pageSocket(door, { auth: { page: 'stage', token } })
  expect((await stage.emitWithAck('request', { type: 'press', press: 'next' })).key).toBe('refusal.token')
  expect((await api.stage()).prompt).toEqual(prompt)
})

test('a malformed message is refused, a late one too, and an oversized one ends the connection', async () => {
  const { api, guest } = await venue(HOSSA)
  const uta = await guest('Uta', { place: 'p1' })
  const left = { type: 'choose', id: 'left', prompt: uta.view.seat.prompt.id }
  for (const tap of [
    null,
    7,
    [],
    { type: 'press' },
    { ...left, id: {} },
    { ...left, value: 'x'.repeat(1001) },
  ]) {
    expect(await uta.tap(tap)).toBe('refusal.value')
  }
  await api.take('skip-turn')
  expect(await uta.tap(left)).toBe('refusal.stale')
  uta.socket.emit('tap', 'x'.repeat(20_000))
  await expect.poll(() => uta.socket.connected).toBe(false)
})

test('a phone that taps too fast is refused, one that floods is cut off, and the clicker goes on', async () => {
  const { api, guest } = await venue(HOSSA)
  const [hasty, flooding] = [await guest('Uta', { place: 'p1' }), await guest('Andrea', { place: 'p2' })]
  const answers = await Promise.all(Array.from({ length: 2 * TAP_RATE.burst }, () => hasty.tap({})))
  expect([answers[0], answers.at(-1)]).toEqual(['refusal.value', 'phones.refusal.tooFast'])

  let answered = 0
  for (let count = 0; count < 5000; count++) flooding.socket.emit('tap', {}, () => answered++)
  expect((await api.post('press/next')).scene.arena.phase).not.toBe('pick')
  await expect.poll(() => flooding.socket.connected, { timeout: 20_000 }).toBe(false)
  expect(answered).toBeLessThan(2 * FLOOD.burst)
  expect(hasty.socket.connected).toBe(true)
})

test('one device has only so many connections and requests', () => {
  fakeTime()
  const devices = new Devices()
  const allowed = (tries, attempt) => Array.from({ length: tries }, attempt).filter(Boolean).length
  expect(allowed(100, () => devices.connect('192.0.2.1'))).toBe(MAX_CONNECTIONS_PER_DEVICE)
  devices.disconnect('192.0.2.1')
  expect([devices.connect('192.0.2.1'), devices.connect('192.0.2.2')]).toEqual([true, true])
  allowed(1000, () => devices.mayRequest('192.0.2.1'))
  vi.advanceTimersByTime(1000)
  expect(allowed(1000, () => devices.mayRequest('192.0.2.1'))).toBe(DEVICE_RATE.perSecond)
})

test('the console’s code is given only to the laptop, and works once', async () => {
  const { api, door, phonesApi } = await venue()
  const asked = await fetch(`${door}/api/phones/pairing`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TOKEN}` },
  })
  expect((await asked.json()).code).toBe('phones.refusal.laptopOnly')
  const { address } = await phonesApi('POST', 'pairing')
  expect(JSON.stringify(await api.console())).not.toContain(address.slice(-8))
  const use = () => fetch(`http://${address}`, { redirect: 'manual' })
  expect((await use()).headers.get('location')).toBe(`/console#token=${TOKEN}`)
  expect((await use()).status).toBe(403)
  await api.call('PATCH', 'venue', { language: 'de' })
  expect(await (await use()).text()).toContain('Dieser Code ist verbraucht')
})

test('the console’s code runs out, and cannot be guessed at for long', () => {
  fakeTime()
  const pairing = new Pairing()
  const old = pairing.begin()
  vi.advanceTimersByTime(PAIRING_SECONDS * 1000)
  expect(pairing.redeem(old)).toBe(false)
  const code = pairing.begin()
  for (let guess = 0; guess < PAIRING_TRIES; guess++) pairing.redeem('wrong')
  expect(pairing.redeem(code)).toBe(false)
})

test('200 phones join and buzz at once: all are answered, one wins, and none is sent what it does not need', async () => {
  const { api, phone } = await venue()
  await api.take('tables', 'tables-20')
  const phones = await Promise.all(Array.from({ length: 200 }, () => phone()))
  const joined = await Promise.all(
    phones.map((one, at) => one.join(`Guest ${at}`, { place: `r${(at % 20) + 1}` })),
  )
  expect(new Set(joined)).toEqual(new Set([null]))
  expect(await (await phone()).join('Late', { place: 'r1' })).toBe('refusal.mostGuests')

  await startGame(api, 'hossa', 'version', 'hossa-choirs')
  if ((await api.stage()).scene.arena.phase !== 'race') await api.take('spoken')
  await Promise.all(phones.map((one) => one.until(() => one.offered().includes('buzz'))))
  for (const { received } of phones) received.length = 0
  await api.post('press/back')
  await api.post('press/back')
  const before = (await api.console()).log.length
  await Promise.all(phones.map((one) => one.tap({ type: 'buzz', prompt: one.view.seat.prompt.id })))
  await Promise.all(phones.map((one) => one.until((view) => view.seat.scene.arena.phase === 'answer')))
  expect((await api.console()).log).toHaveLength(before + 1)
  for (const { received, view } of phones) {
    expect(received.filter((text) => text.includes('"view"')).length).toBeLessThanOrEqual(2)
    expect(Object.keys(view.seat.names).length).toBeLessThan(12)
  }
})

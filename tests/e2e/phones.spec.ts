import { setTimeout as wait } from 'node:timers/promises'
import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { slowLink, socketPhone } from '../support/phones'
import { illegible, kill, SEATS } from '../support/running'
import { launchOptions, test } from './phones-room'

test.use({ launchOptions })

const HOSSA = ['--game', 'hossa', '--seats', SEATS]

test('the console switches on the codes, shows that a phone got through, and opens on a tablet', async ({
  room,
  open,
}) => {
  const { api, address, scan, join } = await room()
  const [stage, desk] = [await open(api, 'stage'), await open(api, 'console')]
  await desk.getByRole('button', { name: 'Phones', exact: true }).click()
  await expect(desk.getByText('Allow Next Round in the laptop’s firewall.')).toBeVisible()
  await desk.getByLabel('Wi-Fi name').fill('Heron Guests')
  await desk.getByRole('button', { name: 'Save' }).click()
  await expect(stage.getByRole('img', { name: 'Wi-Fi first' })).toBeVisible()
  await expect(stage.getByText(address)).toBeVisible()
  await expect.poll(() => illegible(stage)).toEqual([])
  await api.take('phones')
  await expect(stage.getByText('Heron Guests')).toBeVisible()
  expect(await illegible(stage)).toEqual([])

  const markup = '<img src=x>'
  await join(markup, 'A new table')
  await expect(desk.getByText('A phone got through')).toBeVisible()
  await expect(desk.getByLabel(`Name of ${markup}`)).toHaveValue(markup)

  await desk.getByRole('button', { name: 'Show the console’s code' }).click()
  const { page: tablet } = await scan()
  await tablet.goto(`http://${await desk.getByText(/\/phones\/\d{8}/).innerText()}`)
  await tablet.getByRole('button', { name: 'Close' }).click()
  await expect(stage.getByText('Heron Guests')).toBeHidden()
  await tablet.goto(`http://${address}/stage`)
  await expect(tablet.locator('.stage')).toBeVisible()
})

test('joining takes under 150 KB, and the form is accessible', async ({ room }) => {
  const { page } = await (await room()).scan()
  await page.getByLabel('Your name').waitFor()
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready
    const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
    return entries.reduce((sum, entry: any) => sum + entry.transferSize, 0)
  })
  expect(bytes).toBeGreaterThan(50_000)
  expect(bytes).toBeLessThan(150_000)
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
})

test('a reload, a second scan and a killed host keep the seat, and a double tap acts once', async ({
  room,
}) => {
  const { api, address, join, restart } = await room(...HOSSA)
  const { page, choice } = await join('Uta', 'Uta')
  await page.reload()
  await expect(page.getByText('The moderator has to let you in.')).toBeVisible()
  await api.take('newcomers', 'admit-1')
  await expect(choice('left')).toBeVisible()
  await page.reload()
  await expect(choice('left')).toBeVisible()

  await kill(api.child)
  await expect(page.getByText('Reconnecting…')).toBeVisible()
  await restart()
  await expect(page.getByText('Reconnecting…')).toBeHidden()

  const sent: string[] = []
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))))
  await page.goto(`http://${address}`)
  await choice('left').dblclick()
  await expect(choice('left')).toBeHidden()
  expect(sent.filter((text) => text.includes('"tap"'))).toHaveLength(1)
})

test('a phone that was frozen for two minutes, its socket dead but not closed, catches up', async ({
  room,
}) => {
  const { api, join } = await room(...HOSSA)
  const { page, choice } = await join('Andrea', 'Andrea')
  await api.take('newcomers', 'admit-1')
  let sockets = 0
  let dead = false
  await page.clock.install()
  await page.routeWebSocket(/socket\.io/, (near) => {
    const first = ++sockets === 1
    near.connectToServer().onMessage((message) => void ((first && dead) || near.send(message)))
  })
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Uta' })).toBeVisible()
  dead = true
  await api.take('skip-turn')
  await page.clock.fastForward('02:00')
  await expect(choice('left')).toBeVisible()
  expect(sockets).toBeGreaterThan(1)
})

test('whoever presses first wins, on a 20 ms link or a 150 ms one, whatever a phone claims', async ({
  room,
}) => {
  const { api, address } = await room('--game', 'hossa-choirs', '--seats', 'Near,Far')
  const links = await Promise.all([20, 150].map((delay) => slowLink(Number(address.split(':')[1]), delay)))
  const phones = links.map(({ origin }) => socketPhone(origin))
  const { scores } = await api.stage()
  await Promise.all(phones.map((phone, at) => phone.join(`Voice ${at}`, { place: scores[at].id })))
  await api.take('newcomers', 'admit-all')
  if ((await api.stage()).scene.arena.phase !== 'race') await api.take('spoken')

  // Half the difference between the links: uncredited, the near phone would win every time.
  const LEAD = 65
  const winners: number[] = []
  for (const first of [1, 0, 1, 0]) {
    const prompt = (await api.stage()).prompt.id
    await Promise.all(phones.map((phone) => phone.until((view) => view.seat?.prompt?.id === prompt)))
    const taps = [phones[first]!.tap({ type: 'buzz', prompt })]
    await wait(LEAD)
    await Promise.all([...taps, phones[1 - first]!.tap({ type: 'buzz', prompt, delay: 200, at: 0 })])
    await expect.poll(async () => (await api.stage()).scene.arena.phase).toBe('answer')
    const [winner] = (await api.stage()).scene.onTurn
    winners.push(scores.findIndex(({ id }) => id === winner))
    if ((await api.post('press/undo')).pause) await api.take('resume')
  }
  expect(winners).toEqual([1, 0, 1, 0])
  for (const { socket } of phones) socket.close()
  for (const link of links) link.close()
})

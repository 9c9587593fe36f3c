import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { PICTURE } from '../support/picture'
import { type Api, clicker, test } from '../support/running'

const TABLES = ['Tap Room', 'Back Row', 'Bar Flies', 'Snug Life', 'Last Orders', 'Top Shelf']
  .flatMap((name) => [`${name}: Ann, Bo, Cy`, `${name} II (2)`])
  .join('\n')

/** The shortest length that each game's set-up offers. */
const BRIEFLY = {
  hossa: ['cards', 'cards-5'],
  vocals: ['laps', 'laps-1'],
  chain: ['rounds', 'rounds-1'],
  hops: ['short'],
}

/** Mostly the usual ruling. A turn under a clock has to be ended, since the test does not wait for it. */
function ruling({ prompt }, step: number): string {
  const ids = prompt.choices.map(({ id }) => id)
  const ending = step % 3 === 2 && ['end-turn', 'out', 'first-s2'].find((id) => ids.includes(id))
  return ending || ids[prompt.highlighted]
}

async function quickNight(api: Api) {
  await api.take(
    'hossa',
    'accept',
    'ready',
    'start',
    'end-game',
    'end-now',
    'standings',
    'lobby',
    'ceremony',
    'share',
    'reveal',
  )
}

test('twelve tables play all four games by two buttons, and a second night adds to the league', async ({
  serve,
  open,
}) => {
  test.slow()
  const api = await serve('--seed', '4')
  const [stage, console] = [await open(api, 'stage'), await open(api, 'console')]
  await console.getByRole('button', { name: 'The night' }).click()
  await console.getByLabel('Tables to add').fill(TABLES)
  await console.getByRole('button', { name: 'Add tables' }).click()
  await expect(stage.getByText('12 tables · 30 players')).toBeVisible()
  await console.close()

  const { next, take } = clicker(api, (key) => stage.keyboard.press(key))
  const earned: Record<string, number> = {}
  for (const [title, length] of Object.entries(BRIEFLY)) {
    if (title === 'chain') {
      await next()
      await expect(stage.getByRole('timer')).toContainText(/(10:00|9:\d\d)/)
      await next()
    }
    await next()
    await expect(stage.locator('.sides li')).toHaveCount(12)
    await take('accept', 'length', ...length, 'ready', 'start')
    let view = await api.stage()
    expect(view.title).toBe(title)
    for (let step = 0; view.screen === 'game'; step++, view = await api.stage())
      await take(ruling(view, step))
    for (const { tables, place } of view.placings) {
      for (const table of tables) earned[table] = (earned[table] ?? 0) + [10, 7, 5, 4, 3, 2][place - 1]
    }
    await next()
    if (title === 'hops') break
    await expect(stage.locator('.board li')).toHaveCount(12)
    await next()
  }

  await expect(stage.getByText(/Who won the night|Tie-break/)).toBeVisible()
  while (!(await api.stage()).prompt.choices.some(({ id }) => id === 'league')) await next()
  const { night, names } = await api.stage()
  expect(Object.fromEntries(night.standings.map(({ table, points }) => [table, points]))).toEqual(earned)
  const winner = night.standings[0].table
  await expect(stage.locator('li.first')).toContainText(names[winner])

  await take('lobby', 'next-night', 'begin-night')
  await quickNight(api)
  await api.take('league')
  await expect(stage.getByText('After 2 nights')).toBeVisible()
  await expect(stage.locator('.board li').first()).toContainText(String(earned[winner] + 10))
})

test('the running order is changed, saved as a template, and put back', async ({ serve, open }) => {
  const api = await serve()
  await api.take('tables', 'tables-4')
  const [stage, console] = [await open(api, 'stage'), await open(api, 'console')]
  const first = stage.locator('footer .highlighted')
  await console.getByRole('button', { name: 'The night' }).click()
  await console.getByLabel('Move Hossa! down').click()
  await expect(first).toHaveAttribute('data-choice', 'vocals')
  await console.getByLabel('Save this order as').fill('Rap / first')
  await console.getByRole('button', { name: 'Save', exact: true }).click()
  await console.getByRole('button', { name: 'The usual night' }).click()
  await expect(first).toHaveAttribute('data-choice', 'hossa')
  await console.getByRole('button', { name: 'Rap / first', exact: true }).click()
  await expect(first).toHaveAttribute('data-choice', 'vocals')
})

test('a venue’s look and league go through a backup into an empty data folder', async ({
  serve,
  open,
  folder,
}) => {
  const api = await serve()
  await api.take('tables', 'tables-3')
  await quickNight(api)
  const console = await open(api, 'console')
  const saved = async (button) => {
    const [download] = await Promise.all([
      console.waitForEvent('download'),
      console.getByRole('button', { name: button }).click(),
    ])
    return fs.readFileSync(await download.path())
  }
  await console.getByRole('button', { name: 'League', exact: true }).click()
  expect((await saved('Picture')).toString('latin1', 1, 4)).toBe('PNG')
  await console.getByRole('button', { name: 'Venue' }).click()
  await console.getByLabel('Name', { exact: true }).fill('The Tipsy Heron')
  await console.keyboard.press('Enter')
  await console
    .getByLabel('Add pictures')
    .setInputFiles({ name: 'offer.png', mimeType: 'image/png', buffer: PICTURE })
  await expect(console.getByAltText('Slide 1')).toBeVisible()
  const backup = await saved('Save a backup')

  const other = await serve('--data', path.join(folder, 'other-laptop'))
  const [otherStage, otherConsole] = [await open(other, 'stage'), await open(other, 'console')]
  await otherConsole.getByRole('button', { name: 'Venue' }).click()
  await otherConsole
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'b.zip', mimeType: 'application/zip', buffer: backup })
  await otherConsole.getByRole('button', { name: 'Yes, restore it' }).click()
  await expect(otherStage.getByText('The Tipsy Heron')).toBeVisible()
  await other.take('league')
  await expect(otherStage.getByText('After 1 night')).toBeVisible()

  await otherStage.clock.install()
  await other.take('close', 'lobby', 'break')
  await expect(otherStage.locator('.board li')).toHaveCount(3)
  await otherStage.clock.fastForward(10_000)
  await expect(otherStage.locator('.slide img')).toHaveJSProperty('naturalWidth', 1)
})

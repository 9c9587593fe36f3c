import fs from 'node:fs'
import path from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { kill, SEATS, test, TOKEN } from '../support/running'

const termsIn = async (api, query) =>
  (await (await api.call('GET', `decks/hossa/cards?${query}`)).json()).cards.map(({ card }) => card.term)

async function openDecks(open, api) {
  const page = await open(api, 'console')
  await page.getByRole('button', { name: 'Decks', exact: true }).click()
  return { page, press: (name) => page.getByRole('button', { name }).click() }
}

function send(api, query, body) {
  const headers = { Authorization: `Bearer ${TOKEN}` }
  return fetch(`${api.origin}/api/decks/hossa/import?${query}`, { method: 'POST', headers, body })
}

test('cards are edited, switched off and added on the console, and stay so after a restart', async ({
  serve,
  open,
}) => {
  const api = await serve()
  const { page, press } = await openDecks(open, api)
  await page.getByLabel('Search the cards').fill('purple RAIN')
  await press(/^rain/)
  await page.getByRole('textbox', { name: 'Term' }).fill('<b>drizzle</b>')
  await expect(page.getByRole('figure')).toContainText('<b>drizzle</b>')
  await press(/^Save/)
  await page.getByRole('switch', { name: 'Deal “<b>drizzle</b>”' }).click()
  await expect(page.getByText('119 cards in play')).toBeVisible()

  await press('New card')
  await press('Add to our own cards')
  await expect(page.getByText('the cell is empty')).toBeVisible()
  await page.getByRole('textbox', { name: 'Term' }).fill('tap room')
  await press('Add to our own cards')
  await expect(page.getByText('120 cards in play')).toBeVisible()
  expect((await new AxeBuilder({ page }).include('.decks').analyze()).violations).toEqual([])

  await page.locator('.decks select').first().selectOption('chain-forfeits')
  await press('New card')
  await page.getByRole('textbox', { name: 'Forfeit' }).fill('Hum a jingle')
  await expect(page.getByRole('figure')).toContainText('Hum a jingle')

  await kill(api.child)
  expect(await termsIn(await serve(), 'changed=true')).toEqual(['<b>drizzle</b>', 'tap room'])
})

test('pasted rows are mapped, imported without the bad row, exported, dealt and deleted', async ({
  serve,
  open,
}) => {
  const api = await serve()
  const { page, press } = await openDecks(open, api)
  const terms = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].map((letter) => `=tap ${letter}`)
  await press('Import cards')
  await page
    .getByLabel('Or paste rows')
    .fill(['Foo\tBar', '0\t', ...terms.map((term) => `1\t${term}`)].join('\n'))
  await press('Read these rows')
  await expect(page.getByText('The columns found are: Foo, Bar.')).toBeVisible()
  await page.getByRole('combobox', { name: 'Bar' }).selectOption('term')
  await expect(page.getByText('Row 2, column “Term”')).toBeVisible()
  expect((await new AxeBuilder({ page }).include('.decks').analyze()).violations).toEqual([])
  await press('Import 7 cards')
  await expect(page.getByText('127 cards in play')).toBeVisible()

  await page.getByRole('switch', { name: 'Play with “Built-in' }).first().click()
  await expect(page.getByRole('alert')).toContainText('A game needs 1 more card.')
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export XLSX')])
  await press('Import cards')
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a file')])
  await chooser.setFiles(await download.path())
  await expect(page.getByRole('figure')).toContainText('=tap a')
  await expect(page.getByRole('button', { name: 'Import 7 cards' })).toBeEnabled()
  await press('Cancel')

  await api.post('decks/hossa/cards', { card: { term: '=tap h' } })
  await kill(api.child)
  const next = await serve('--game', 'hossa', '--seats', SEATS)
  const arena = async () => JSON.stringify((await next.stage()).scene?.arena ?? null)
  while (!(await arena()).includes('"printed"')) await next.post('press/next')
  expect(await arena()).toContain('"printed":"=tap ')

  const again = await openDecks(open, next)
  await again.press('Pasted cards')
  await again.press('Delete')
  await again.press('Delete for good')
  await expect(again.page.getByText('1 card in play')).toBeVisible()
})

test('presses are answered while 100,000 rows are imported, and the last of them can be found', async ({
  serve,
}) => {
  const api = await serve()
  const rows = Array.from({ length: 100_000 }, (_, index) => `term ${index}`)
  const response = await send(api, 'name=Large', `term\n${rows.join('\n')}`)
  const answer = response.text()
  // The answer has begun, so the host holds the file. Had it read the file itself, the deck would be in.
  await api.post('press/back')
  expect(await termsIn(api, 'search=99999')).toEqual([])
  expect(await answer).toMatch(/"progress":0\.5[^]*"count":100000/)
  expect(await termsIn(api, 'search=99999')).toEqual(['term 99999'])
})

test('a failed import names its cause and changes nothing', async ({ serve, folder }) => {
  const api = await serve()
  expect(await (await send(api, 'name=Bad', 'PK\x03\x04 torn')).text()).toContain('damagedWorkbook')
  expect((await (await send(api, 'name=Bad', Buffer.alloc(21 << 20))).json()).error).toContain('20 MB')
  expect((await (await send(api, 'choices=x', 'term\na')).json()).error).toContain('choices')
  expect(fs.existsSync(path.join(folder, 'data/decks'))).toBe(false)
})

import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { illegible, ROOT, test } from '../support/running'

const deck = (language) => fs.readFileSync(path.join(ROOT, `resources/decks/hossa.${language}.csv`), 'utf8')

test('picking Deutsch brings German words, default names and Hossa! cards', async ({ serve, open }) => {
  const api = await serve('--seed', '3')
  const [stage, console] = [await open(api, 'stage'), await open(api, 'console')]
  await expect(stage.getByText('Which game shall we play?')).toBeVisible()

  await console.getByRole('button', { name: 'Venue' }).click()
  await console.getByLabel('Language').selectOption('Deutsch')
  await expect(console.getByRole('heading', { name: 'Eure Kneipe' })).toBeVisible()
  await expect(stage.getByText('Was spielen wir?')).toBeVisible()
  await expect(stage.locator('html')).toHaveAttribute('lang', 'de')
  await expect(console).toHaveTitle('Next-Round-Konsole')

  await console.getByRole('button', { name: 'Show', exact: true }).click()
  await api.take('hossa', 'heads-4', 'ready', 'start')
  await expect(stage.getByText('Welche Karte nimmt Gast 1?')).toBeVisible()
  await expect(console.getByText('Hossa! gestartet')).toBeVisible()

  await expect(stage.locator('.arena .term')).toHaveCount(2)
  const terms = await stage.locator('.arena .term').allTextContents()
  const holds = (language) => terms.every((term) => deck(language).includes(`,${term.trim()},`))
  expect({ de: holds('de'), en: holds('en') }, terms.join()).toEqual({ de: true, en: false })
  await expect.poll(() => illegible(stage)).toEqual([])
})

import { expect } from '@playwright/test'
import { clicker, illegible, test } from '../support/running'

const THREE = 'Uta,Andrea,Martina'

const offered = ({ prompt }) => prompt.choices.filter(({ kind }) => kind === 'play').map(({ id }) => id)

test('a whole game is played with two buttons', async ({ serve, open }) => {
  const api = await serve('--game', 'hops', '--seats', THREE, '--seed', '25')
  const stage = await open(api, 'stage')
  const buttons = clicker(api, (key) => stage.keyboard.press(key))
  const taken = new Set()

  for (let view = await api.console(); view.screen === 'game'; view = await api.console()) {
    await expect(stage.locator('.stage')).toHaveAttribute('data-prompt', view.prompt.id)
    await expect(stage.locator('.beer .name')).toHaveText([view.scene.arena.top?.beer.name ?? []].flat())
    const choice = offered(view).includes('interrupt') ? 'interrupt' : offered(view)[0]
    taken.add(choice.split('-')[0])
    await buttons.take(choice)
  }

  const { placings, names } = await api.stage()
  expect([...taken]).toEqual(expect.arrayContaining(['play', 'pick', 'clear', 'interrupt']))
  expect(placings[0]).toMatchObject({ place: 1, points: 0 })
  await expect(stage.locator('.flag')).toContainText('wins!')
  await expect(stage.locator('.flag')).toContainText(names[placings[0].seat])
})

test('an open hand of twenty cards is legible, and follows the highlight', async ({ serve, open }) => {
  const api = await serve('--game', 'hops', '--seats', `${THREE},Tommy`, '--seed', '4')
  // Only Uta ever picks up: the others are skipped when they are stuck.
  let view = await api.console()
  while (view.scene.arena.hand.cards.length < 20 || view.scene.arena.hand.moves.length < 2) {
    const spared = view.names[view.scene.onTurn[0]] !== 'Uta' && offered(view).includes('pick-up')
    const play = offered(view).find((id) => !id.startsWith('clear'))
    view = await api.post(`choose/${spared ? 'skip-turn' : play}`)
  }
  const stage = await open(api, 'stage')
  const { cards, moves } = view.scene.arena.hand
  await expect(stage.locator('.figures li')).toHaveCount(cards.length)
  await api.post('press/back')
  const second = cards.find(({ id }) => moves[1].cards.includes(id))
  await expect(stage.locator('.row.chosen')).toContainText(second.beer.name)
  await expect.poll(() => illegible(stage)).toEqual([])
})

test('a hidden hand is played on the laptop, and stays off the stage', async ({ serve, open }) => {
  const api = await serve('--game', 'hops', '--seats', THREE, '--seed', '25')
  await api.take('end-game', 'end-now', 'again', 'hands', 'set-hidden', 'ready', 'start')
  const [stage, laptop] = [await open(api, 'stage'), await open(api, 'console')]
  const view = await api.post('choose/laptop')
  const { seat, scene } = view.laptopSeat
  const { cards, moves } = scene.arena.hand
  const uncover = laptop.getByRole('button', { name: `I am ${view.names[seat]}: show me` })

  await expect(uncover).toBeVisible()
  await expect(stage.getByText(`${view.names[seat]} is choosing on the laptop`)).toBeVisible()
  for (const page of [stage, laptop]) {
    for (const { beer } of cards) await expect(page.locator('body')).not.toContainText(beer.name)
  }
  await expect.poll(() => illegible(stage)).toEqual([])

  expect((await api.post('press/back')).prompt.highlighted).toBe(view.prompt.highlighted)
  await expect(laptop.locator('.seat .cards article')).toHaveCount(cards.length)
  await laptop.getByRole('button', { name: 'Cover' }).click()
  await uncover.click()
  await laptop.locator(`.seat [data-choice="${moves[0].id}"]`).click()
  const played = cards.find(({ id }) => id === moves[0].cards[0])
  await expect(stage.locator('.beer .name')).toHaveText(played.beer.name)
  await expect(laptop.locator('.seat')).toHaveCount(0)
})

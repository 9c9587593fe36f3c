import { expect } from '@playwright/test'
import { startGame } from '../support/phones'
import { launchOptions, test } from './phones-room'

test.use({ launchOptions })

const NAMES = ['Uta', 'Andrea', 'Martina', 'Tommy']

/** A phone for each player named, found by the player's id and by their table's. */
async function seatGuests({ api, join }, tables: number, each: number) {
  await api.take('tables', `tables-${tables}`)
  await Promise.all(
    (await api.console()).plan.tables.flatMap(({ id, players }) =>
      players.slice(each).map((player) => api.call('DELETE', `planning/tables/${id}/players/${player}`)),
    ),
  )
  const joined = await Promise.all(
    NAMES.slice(0, tables * each).map((name, at) => join(name, `Table ${(at % tables) + 1}`)),
  )
  const { plan, names } = await api.console()
  const phoneOf = (id) => {
    const player = plan.tables.find((table) => table.id === id)?.players[0] ?? id
    return joined[NAMES.indexOf(names[player])]
  }
  return { phones: joined, phoneOf }
}

/** `move` plays for the guests, or returns false to leave the usual ruling to the moderator. */
async function playToPodium(api, phones, move: (view: any) => Promise<unknown>) {
  for (let view = await api.console(); view.screen === 'game'; view = await api.console()) {
    if ((await move(view)) === false) await api.take(view.prompt.choices[0].id)
  }
  for (const { page } of phones) await expect(page.getByText('Final standings')).toBeVisible()
}

/** Takes the first of `wanted` that the phone is offered, by key, which the double-tap guard lets through. */
async function tap(phone, prompt, ...wanted: string[]): Promise<string> {
  const offered = await phone.asked(prompt)
  const id = wanted.find((some) => offered.includes(some)) ?? offered[0]
  await phone.act(() => phone.choice(id).press('Enter'))
  return id
}

function expectUnseen(phones, secrets: string[]) {
  const recordings = phones.map(({ received }) => received.join())
  expect(secrets.filter((secret) => recordings.some((all) => all.includes(JSON.stringify(secret))))).toEqual(
    [],
  )
}

test('Hossa!: the tile holder picks on their phone, to the podium', async ({ room }) => {
  const venue = await room()
  const { phones, phoneOf } = await seatGuests(venue, 3, 1)
  expect(await phones[0].page.evaluate(() => isSecureContext)).toBe(false)
  await startGame(venue.api, 'hossa', 'version', 'hossa', 'length', 'laps', 'laps-1')
  const picks: string[] = []
  await playToPodium(venue.api, phones, async ({ scene: { arena }, prompt }) => {
    if (arena.phase !== 'pick') return false
    await tap(phoneOf(arena.tileHolder), prompt, 'right')
    return picks.push(arena.tileHolder)
  })
  expect(picks.sort()).toEqual(['r1', 'r2', 'r3'])
})

test('Choirs: a buzz counts as the finger comes down, to the podium', async ({ room }) => {
  const venue = await room()
  const { phones, phoneOf } = await seatGuests(venue, 2, 2)
  await startGame(venue.api, 'hossa', 'length', 'cards', 'cards-typed?value=3')
  await playToPodium(venue.api, phones, async ({ scene: { arena }, prompt }) => {
    if (arena.phase === 'answer') {
      await expect(phoneOf('r2').page.getByRole('button')).toHaveText('Go!')
      await expect(phoneOf('r1').page.getByRole('button')).toHaveText('Wait…')
    }
    if (arena.phase !== 'race') return false
    await phoneOf('r2').asked(prompt)
    await expect(phoneOf('r2').page.locator('.term')).toHaveText(arena.cards[0].term ?? 'You heard it!')
    await expect(phoneOf('r2').choice('buzz')).toBeInViewport({ ratio: 1 })
    return phoneOf('r2').act(() => phoneOf('r2').choice('buzz').dispatchEvent('pointerdown'))
  })
  expect((await venue.api.stage()).placings[0]).toMatchObject({ seat: 'r2', place: 1 })
})

for (const version of ['vocals', 'vocals-couples']) {
  test(`${version}: only cardholder and watcher are sent the hand, to the podium`, async ({ room }) => {
    const venue = await room()
    const { api } = venue
    const { phones, phoneOf } = await seatGuests(venue, 2, 2)
    await startGame(api, 'vocals', 'version', version, 'length', 'laps', 'laps-1')
    let hand: any[] = []
    // What the stage has shown, and the hands of turns gone by.
    let known = ''
    let searched = 0
    const taken = new Set<string>()
    await playToPodium(api, phones, async ({ scene: { arena }, prompt, laptopSeat, stage }) => {
      const [holder, watcher] = [phoneOf(arena.holder), phoneOf(arena.watcher)]
      const others = phones.filter((phone) => phone !== holder && phone !== watcher)
      expect(laptopSeat).toBe(null)
      if (arena.phase === 'prepare') {
        await holder.asked(prompt)
        hand = holder.view().seat.scene.arena.hand.map(({ face }) => face)
        await expect(holder.page.getByText(hand[0].title, { exact: true }).first()).toBeVisible()
      }
      known += JSON.stringify(stage.scene.arena)
      if (arena.phase === 'tally') known += JSON.stringify(hand)
      const secrets = hand.map(({ title }) => title).filter((title) => !known.includes(JSON.stringify(title)))
      expectUnseen(others, secrets)
      searched += secrets.length

      if (['ready', 'prepare'].includes(arena.phase))
        return taken.add(await tap(holder, prompt, 'deal', 'go'))
      if (arena.phase === 'play') {
        const ruling = ['pass', 'penalty'][arena.focus.place - 1] ?? 'correct'
        if (arena.focus.place === 1 && arena.hand.at(-1).status !== 'waiting') {
          return api.take(prompt.choices.findLast(({ kind }) => kind === 'play').id)
        }
        return taken.add(await tap(watcher, prompt, ruling))
      }
      if (arena.phase !== 'write' || arena.guesses[0].written) {
        if (arena.phase === 'write') expectUnseen([holder, watcher], [`Guess for ${arena.holder}`])
        return false
      }
      const writer = [phoneOf(`${arena.guesses[0].seat}p1`), phoneOf(`${arena.guesses[0].seat}p2`)].find(
        (one) => one !== watcher,
      )
      await writer.asked(prompt)
      await writer.page.getByRole('textbox').fill(`Guess for ${arena.holder}`)
      return taken.add(await tap(writer, prompt, 'answer'))
    })
    expect(searched).toBeGreaterThan(20)
    expect([...taken].sort()).toEqual([
      ...(version === 'vocals' ? [] : ['answer']),
      'correct',
      'deal',
      'go',
      'pass',
      'penalty',
    ])
  })
}

test('Chain Reaction: phones pick a song, challenge, vote and draw, to the podium', async ({ room }) => {
  const venue = await room()
  const { api } = venue
  const { phones, phoneOf } = await seatGuests(venue, 3, 1)
  await startGame(api, 'chain', 'length', 'rounds', 'rounds-2')
  const taken = new Set<string>()
  await playToPodium(api, phones, async ({ scene: { arena, onTurn }, prompt }) => {
    if (arena.moment.name === 'vote')
      return tap(phoneOf(arena.moment.waiting[0]), prompt).then(() => taken.add('vote'))
    if (arena.moment.name !== 'chain') return false
    if (arena.referee)
      return api.take(prompt.choices.find(({ id }) => id === 'link')?.id ?? prompt.choices[0].id)
    const phone = phoneOf(onTurn[0])
    const offered = await phone.asked(prompt)
    if (!taken.has('song')) {
      await phone.page.getByRole('searchbox').fill('love')
      await phone.page.getByRole('button', { name: 'Type it in' }).click()
      await phone.act(() => phone.page.getByRole('textbox').first().press('Enter'))
      return taken.add('song')
    }
    const untried = ['challenge', 'redraw'].filter((id) => !taken.has(id))
    if (untried.length && !untried.some((id) => offered.includes(id))) return false
    return taken.add(await tap(phone, prompt, ...untried, 'out'))
  })
  expect([...taken].sort()).toEqual(['challenge', 'out', 'redraw', 'song', 'vote'])
})

test('Hip Hops: no phone is sent another’s card before it is played, to the podium', async ({ room }) => {
  const venue = await room()
  const { api } = venue
  const { phones, phoneOf } = await seatGuests(venue, 2, 1)
  await startGame(api, 'hops')
  const open = new Set<number>()
  const kinds = new Set<string>()
  await playToPodium(api, phones, async ({ scene: { arena, onTurn }, prompt }) => {
    if (arena.opening) return false
    open.add(arena.top?.id)
    const phone = phoneOf(onTurn[0])
    const offered = await phone.asked(prompt)
    const { cards, moves } = phone.view().seat.scene.arena.hand
    const secrets = cards.filter(({ id }) => !open.has(id)).map(({ beer }) => beer.name)
    expectUnseen(
      phones.filter((other) => other !== phone),
      secrets,
    )
    const move =
      moves.find(({ kind }) => kind === 'interrupt') ?? moves.find(({ id }) => offered.includes(id))
    for (const card of move?.cards ?? []) open.add(card)
    kinds.add(move?.kind)
    return tap(phone, prompt, move?.id)
  })
  expect([...kinds]).toEqual(expect.arrayContaining(['play', 'interrupt']))
  expect((await api.stage()).placings[0].points).toBe(0)
})

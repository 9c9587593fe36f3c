import { expect, test } from 'vitest'
import { startGame } from '../../support/phones'
import { venue } from './venue'

/** Vocals for two tables of four, with hidden cards. `ours` and `theirs` are how many phones each has. */
async function vocals(ours: number, theirs: number) {
  const room = await venue()
  await room.api.take('tables', 'tables-2')
  const phones: Record<string, Awaited<ReturnType<typeof room.guest>>> = {}
  for (const [place, count] of Object.entries({ r1: ours, r2: theirs })) {
    for (let at = 1; at <= count; at++) phones[`${place}p${at}`] = await room.guest(`Guest ${at}`, { place })
  }
  await startGame(room.api, 'vocals')
  const arena = async () => (await room.api.console()).scene.arena
  /** Has the moderator move the game on, at least once, until it is in this phase. */
  async function advanceTo(phase) {
    do await room.api.post('press/next')
    while ((await arena()).phase !== phase)
  }
  return { ...room, phones, arena, advanceTo }
}

const titlesOn = (view): string[] =>
  view.seat?.scene?.arena.hand.flatMap(({ face }) => face?.title ?? []) ?? []

test('the hand is on the cardholder’s phone, and on the laptop only while that phone is away', async () => {
  const { api, phones, phone, arena, advanceTo } = await vocals(2, 2)
  await advanceTo('prepare')
  const holder = phones[(await arena()).holder]!
  await holder.until((view) => titlesOn(view).length)
  expect((await api.console()).laptopSeat).toBe(null)
  holder.socket.close()
  await expect
    .poll(async () => titlesOn({ seat: (await api.console()).laptopSeat }))
    .toEqual(titlesOn(holder.view))
  await phone(holder.token)
  expect((await api.console()).laptopSeat).toBe(null)
})

test('a table’s only phone is sent a tablemate’s hand once they say that they hold it', async () => {
  const { api, phones, arena, advanceTo } = await vocals(1, 1)
  for (let turn = 0; turn < 2; turn++) await api.take('skip-turn')
  await advanceTo('prepare')
  const { holder, seat } = await arena()
  expect(phones[holder]).toBeUndefined()
  const shared = phones[`${seat}p1`]!
  await shared.until((view) => view.passTo?.id === holder && view.seat.scene.arena.phase === 'prepare')
  expect(shared.received.join()).not.toContain('"forbidden"')
  expect((await api.console()).laptopSeat).toBe(null)
  expect(await shared.tap({ type: 'uncover', player: `${seat}p4` })).toBe('refusal.stale')
  await shared.tap({ type: 'uncover', player: holder })
  await shared.until((view) => titlesOn(view).length)
  expect(await shared.choose('go')).toBe(null)
})

test('at a table with several phones, a role without one goes to the laptop', async () => {
  const { api, phones, arena, advanceTo } = await vocals(2, 2)
  for (let turn = 0; turn < 4; turn++) await api.take('skip-turn')
  await advanceTo('prepare')
  const { holder, seat } = await arena()
  expect((await api.console()).laptopSeat).toMatchObject({ player: holder })
  for (const mate of [phones[`${seat}p1`]!, phones[`${seat}p2`]!]) {
    await mate.until((view) => view.seat?.scene?.arena.phase === 'prepare')
    expect([mate.view.passTo, titlesOn(mate.view)]).toEqual([null, []])
  }
})

test('a watcher without a phone gets the laptop, unless the cardholder needs it', async () => {
  const { api, phones, arena, advanceTo } = await vocals(2, 2)
  await advanceTo('prepare')
  const { holder, watcher } = await arena()
  const onLaptop = async () => (await api.console()).laptopSeat
  phones[watcher]!.socket.close()
  await expect.poll(onLaptop).toMatchObject({ player: watcher, scene: { arena: { role: 'watcher' } } })
  expect(titlesOn({ seat: await onLaptop() })).toHaveLength(5)
  phones[holder]!.socket.close()
  await expect.poll(onLaptop).toMatchObject({ player: holder })
})

test('the clock pauses when the phone that has to act falls silent, and not for a guesser’s', async () => {
  const { api, phones, arena, advanceTo } = await vocals(2, 2)
  await advanceTo('play')
  const { holder, seat } = await arena()
  phones[[`${seat}p1`, `${seat}p2`].find((id) => id !== holder)!]!.socket.close()
  phones[holder]!.answersProbes = false
  await expect.poll(async () => (await api.stage()).pause, { timeout: 30_000 }).toBe('paused')
  expect((await api.stage()).banner.lines[0].message.params.player.names).toEqual([holder])
  await api.take('correct')
  expect((await arena()).hand[0].status).toBe('correct')
})

test('a doubled tap acts once, even on a question that stays open', async () => {
  const { phones, arena, advanceTo } = await vocals(2, 2)
  await advanceTo('prepare')
  const holder = phones[(await arena()).holder]!
  await holder.until(() => holder.offered().includes('mark-1'))
  expect(await Promise.all([holder.choose('mark-1'), holder.choose('mark-1')])).toEqual([
    null,
    'refusal.stale',
  ])
  expect((await arena()).hand[0].status).toBe('marked')
})

import { expect } from '@playwright/test'
import { longName, test, violations, type Walk } from '../support/look'
import { illegible, SEATS } from '../support/running'

const HOSSA = ['pick', 'free-choice', 'answer', 'singing', 'who-sang', 'done', 'examples', 'time-up']
const VOCALS = ['bonus', 'choose-player', 'ready', 'offer', 'prepare', 'play', 'tally', 'fix', 'time-up']
const STEALS = ['steal', 'unreached']
const CHAIN = ['link', 'referee', 'turn-tables', 'mic-drop', 'face-off', 'freestyle', 'five-links', 'time-up']
const SETBACKS = ['challenger', 'vote', 'out', 'forfeit', 'examples', 'round-won']
/** Rare cards take long to come up, so only one version that shares their components waits for them. */
const common = (moment) => !['free-choice', 'bonus', 'choose-player', 'offer'].includes(moment)
const THINKING = ['thinking-time', 'set-30']

/** Each game with its most seats, the choices that set it up, and the moments that it has to reach. */
const GAMES = [
  { game: 'hossa', seats: 8, setUp: THINKING, moments: HOSSA },
  { game: 'hossa-teams', seats: 8, setUp: THINKING, moments: HOSSA.filter(common) },
  { game: 'hossa-choirs', seats: 6, setUp: [], moments: ['race', 'answer', 'singing', 'done', 'locked-out'] },
  { game: 'vocals', cards: 'open', seats: 2, setUp: [], moments: VOCALS },
  { game: 'vocals', cards: 'hidden', seats: 2, setUp: [], moments: [...VOCALS, ...STEALS] },
  { game: 'vocals-couples', cards: 'open', seats: 5, setUp: [], moments: VOCALS.filter(common) },
  {
    game: 'vocals-couples',
    cards: 'hidden',
    seats: 5,
    setUp: [],
    moments: [...VOCALS.filter(common), ...STEALS, 'write'],
  },
  { game: 'chain', seats: 8, setUp: ['forfeits', 'set-on'], moments: [...CHAIN, ...SETBACKS] },
  { game: 'hops', cards: 'open', seats: 6, setUp: [], moments: ['lead', 'beat', 'large-hand', 'interrupt'] },
  { game: 'hops', cards: 'hidden', seats: 6, setUp: [], moments: ['lead', 'beat', 'laptop', 'interrupt'] },
]
/** The whole walk takes minutes, so these versions, whose screens the others show too, wait for it to be asked. */
const WHOLE = !!process.env.LOOK_WHOLE
const isAlike = ({ game, cards = '' }) =>
  ['hossa-teams', 'vocals'].includes(game) || (game === 'hops' && cards === 'hidden')
const WALKS = GAMES.filter((each) => WHOLE || !isAlike(each))
const MOST_STEPS = 400
const ARENA_TOP = 196

function chainMoment({ moment, referee }) {
  if (moment.name === 'chain')
    return referee ? 'referee' : moment.task === 'freestyle' ? 'five-links' : 'link'
  if (moment.name === 'vote') return moment.challenger ? 'vote' : 'challenger'
  if (moment.name !== 'interlude') return moment.special ?? moment.name
  if (moment.examples.length) return 'examples'
  return moment.winner ? 'round-won' : moment.setback?.why === 'challenge' ? 'forfeit' : 'out'
}

/** Names what the stage shows, from the host's own view. */
function momentOf({ title, scene: { arena, out }, clocks, prompt, laptopSeat }): string {
  if (clocks.turn?.left === 0) return 'time-up'
  if (title === 'chain') return chainMoment(arena)
  if (title === 'hops') {
    if (prompt.choices[0].id.startsWith('seat-')) return 'interrupt'
    if (laptopSeat) return 'laptop'
    return arena.hand?.cards.length > 6 ? 'large-hand' : arena.top ? 'beat' : 'lead'
  }
  if (arena.examples?.length) return 'examples'
  return arena.phase === 'race' && out.length ? 'locked-out' : arena.phase
}

/** Always takes the kind of choice that it has tried least, until every moment has come up. */
async function explore({ api, see, audit, reached, runOut }: Walk, moments: string[], audited: boolean) {
  const tried = new Map<string, number>()
  let view = await api.console()
  for (let step = 0; step < MOST_STEPS && !moments.every((moment) => reached.has(moment)); step++) {
    const moment = momentOf(view)
    const first = !reached.has(moment)
    await see(moment)
    if (first && audited && (WHOLE || !step)) await audit(moment)
    if (view.clocks.turn?.running && !reached.has('time-up') && moment !== 'prepare') {
      await api.take('pause')
      await see('pause')
      await api.take('resume')
      await runOut('turn')
      view = await api.console()
      continue
    }
    const kind = (id) => `${moment} ${id.replace(/-[a-z]?\d.*/, '')}`
    const tries = ({ id }) => tried.get(kind(id)) ?? 0
    const choices = view.prompt.choices.filter((choice) => choice.kind === 'play')
    const [{ id }] = choices.sort((a, b) => tries(a) - tries(b))
    tried.set(kind(id), tries({ id }) + 1)
    view = await api.post(`choose/${id}`)
    if (view.screen !== 'podium') continue
    await api.take('again', 'ready', 'start')
    view = await api.console()
  }
}

for (const [index, { game, cards, seats, setUp, moments }] of WALKS.entries()) {
  test(`${game}${cards ? `, ${cards}` : ''}: every phase is legible`, async ({ walk }) => {
    const names = Array.from({ length: seats }, (_, seat) => `Seat ${seat}`).join()
    const tour = await walk('--game', game, '--seats', names, '--seed', '3', '--length', 'book')
    const { api, stage, see } = tour
    await api.take('end-game', 'end-now', 'again', ...setUp)
    if (cards) await api.take(game === 'hops' ? 'hands' : 'cards', `set-${cards}`)
    await tour.rename()
    await see('set-up')
    await api.take('ready')
    await see('how-to')
    await api.take('start')
    expect((await api.stage()).scores.map(({ name }) => name.length)).toEqual(Array(seats).fill(20))

    // Versions of a game share their components, so axe sees one that has them all.
    await explore(tour, moments, !['hossa-teams', 'hossa-choirs', 'vocals'].includes(game))
    expect.soft(moments.filter((moment) => !tour.reached.has(moment))).toEqual([])
    await api.take('menu')
    await expect(stage.locator('.menu')).toContainText(/Blank screen|Bild aus/)
    await see('menu')
    await api.take('end-game', 'end-now')
    expect((await api.stage()).screen).toBe('podium')
    await see('podium')
    if (!index) await tour.audit('podium')
    expect(tour.faults()).toEqual([])
  })
}

test('night: every screen is legible with thirty tables', async ({ walk, open }) => {
  const { api, stage, see, audit, runOut, faults } = await walk('--seed', '3')
  /** Takes the choices, and looks at a screen that is known by `sign`. */
  async function visit(moment, sign, ...choices) {
    await api.take(...choices)
    await expect(stage.locator(sign).first(), moment).toBeVisible()
    await see(moment)
    await audit(moment)
  }
  const text = Array.from({ length: 30 }, (_, table) => `${longName(table)}\t3`).join('\n')

  await visit('lobby', '.tickets')
  await api.post('planning/tables', { text })
  await visit('running order', '.tickets .when span:not(:empty)')
  await visit('song', '.sung-line', 'songbook', 'songs-party', 'sing-drunken-sailor')
  await api.take('close')
  for (const title of ['hossa', 'vocals', 'hops', 'chain']) {
    await api.take(title)
    await expect(stage.locator('.sides li')).toHaveCount(30)
    await see(`line-up of ${title}`)
    await api.take('accept', 'ready', 'start')
    await see(`${title} by tables`)
    await api.take('sides')
    await expect(stage.locator('.sides li')).toHaveCount(30)
    await api.take('end-game', 'end-now')
    await see(`podium of ${title}`)
    await api.take('standings', 'lobby')
  }
  await visit('line-up', '.sides', 'hops')
  await visit('set-up', '.value', 'accept')
  await visit('question', '.question', 'length')
  await visit('how-to', '.picture', 'minutes', 'minutes-5', 'ready')
  await api.take('start')
  await runOut('limit')
  await see('time-up')
  await visit('standings', '.board li >> nth=29', 'podium', 'standings')
  await visit('break', '[role=timer]', 'lobby', 'break')
  await visit('tie-break', '.task', 'end-break', 'ceremony')
  await visit('ceremony', '.card .cup', (await api.console()).prompt.choices[0].id)
  await visit('a place', '.card .names', 'reveal')
  while ((await api.stage()).night.placesToCome) await api.take('reveal')
  await visit('winner', 'li.first')
  await visit('league', '.board li >> nth=29', 'league')

  await api.take('close', 'lobby', 'hossa', 'accept', 'ready', 'start')
  const desk = await open(api, 'console')
  const tabs = await desk.locator('.bar > button').all()
  expect(tabs.length).toBeGreaterThan(5)
  for (const tab of tabs) {
    await tab.click()
    await expect(tab).toHaveAttribute('aria-pressed', 'true')
    await audit(`console, ${await tab.innerText()}`, desk)
  }
  expect(faults()).toEqual([])
})

test('the walk finds each kind of planted fault', async ({ serve, open }) => {
  const stage = await open(await serve('--game', 'hossa', '--seats', SEATS), 'stage')
  const legend = stage.locator('.legend')
  const plants = {
    small: 'font-size: 31px',
    cut: 'width: 60px; overflow: hidden',
    spills: 'width: 60px; background: #000',
    covered: 'position: absolute; left: 96px; top: 10px; width: 600px; background: #000',
    overlap: 'position: absolute; left: 96px; top: 10px',
  }
  expect(await illegible(stage)).toEqual([])
  for (const [fault, style] of Object.entries(plants)) {
    await legend.evaluate((element, css) => (element.style.cssText = css), style)
    expect(await illegible(stage), fault).toContainEqual(expect.stringMatching(`^${fault}: `))
  }
  await legend.evaluate((element) => element.setAttribute('role', 'checkbox'))
  expect(await violations(stage)).toContainEqual(expect.stringMatching(/^aria-required-attr: /))
})

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`points, banner and crown are seen, with motion set to ${reducedMotion}`, async ({ serve, open }) => {
    const api = await serve('--game', 'hossa', '--seats', SEATS, '--seed', '3')
    const stage = await open(api, 'stage')
    await stage.setViewportSize({ width: 640, height: 360 })
    await stage.emulateMedia({ reducedMotion })
    const moved = await stage.evaluateHandle(() => {
      const properties = new Set<string>()
      const note = () => {
        const frames = document.getAnimations().flatMap(({ effect }: any) => effect.getKeyframes())
        for (const name of frames.flatMap(Object.keys)) properties.add(name)
      }
      for (const event of ['animationstart', 'transitionrun']) document.addEventListener(event, note)
      return properties
    })
    const crownedIs = async (seat) => {
      const [crown, desk] = [stage.locator('.crown'), (await stage.locator('.desk').nth(seat).boundingBox())!]
      await expect(crown).toHaveCSS('opacity', '1')
      const along = async () => Math.floor(((await crown.boundingBox())!.x - desk.x) / desk.width)
      await expect.poll(along).toBe(0)
    }
    const shown = (selector) =>
      stage.waitForFunction((its) => {
        const element = document.querySelector(its)
        return element && getComputedStyle(element).opacity === '1'
      }, selector)

    await expect(stage.locator('.crown')).toHaveCSS('opacity', '0')
    await api.take('left')
    const bannerEnds = stage.waitForFunction(() => {
      const place = document.querySelector('.banner')?.parentElement
      return place && place.offsetTop + place.offsetHeight
    })
    await Promise.all([shown('.change'), shown('.banner'), bannerEnds, api.take('named')])
    expect(await (await bannerEnds).jsonValue()).toBeLessThan(ARENA_TOP)
    await crownedIs(1)
    await api.take('sung')
    await crownedIs(2)
    for (const id of ['stanza', 'everyone', 'rules', 'close', 'end-game', 'end-now']) {
      const { prompt } = await api.post(`choose/${id}`)
      await expect(stage.locator('.stage')).toHaveAttribute('data-prompt', prompt.id)
    }

    const timing = ['offset', 'computedOffset', 'easing', 'composite']
    const transforms = ['translate', 'rotate', 'scale']
    const properties = (await moved.evaluate((names) => [...names]))
      .filter((name) => !timing.includes(name))
      .map((name) => (transforms.includes(name) ? 'transform' : name))
    expect(new Set(properties)).toEqual(new Set(reducedMotion === 'reduce' ? [] : ['transform', 'opacity']))
  })
}

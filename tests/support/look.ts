import path from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'
import { type Api, illegible, test as running, TOKEN } from './running'

const LANGUAGE = process.env.LOOK_LANGUAGE ?? 'en'
/** A folder for a picture of each moment. */
const PICTURES = process.env.LOOK_PICTURES

/** The smallest comes last, since the walk goes on in it. */
const SIZES = [
  { width: 3840, height: 2160 },
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
]

const NAMES = [
  'The Thirsty Scholars',
  'Donaudampfschiffchor',
  'Wilhelmina Wimbledon',
  'Al Featherstonehaugh',
  'QUIZ ME MAYBE HONEY!',
  'Mönchengladbach Müde',
  'Anna-Magdalena Gómez',
  'Les Quizérables Deux',
]

/** Twenty characters, and no two alike. */
export function longName(index: number): string {
  const lap = index < NAMES.length ? '' : String(index)
  return NAMES[index % NAMES.length].slice(0, 20 - lap.length) + lap
}

export async function violations(page: Page): Promise<string[]> {
  const found = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))
}

async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size)
  await page.waitForFunction(
    (width) => Math.abs(document.querySelector('.stage')!.getBoundingClientRect().width - width) < 1,
    size.width,
  )
}

/** Painting 4K without a graphics card is slow, and measuring needs only the layout. */
async function painted<Result>(page: Page, look: () => Promise<Result>) {
  const paint = (opacity) => page.evaluate((value) => void (document.body.style.opacity = value), opacity)
  await paint('1')
  const result = await look()
  await paint('0')
  return result
}

/** Takes choices, and notes what is wrong with the stage after each. */
function walker(api: Api, stage: Page, hurry: (milliseconds: number) => void, title: string) {
  const reached = new Set<string>()
  const faults = new Map<string, string>()
  const note = (where, found) => found.forEach((fault) => faults.set(fault, faults.get(fault) ?? where))

  /** A moment is seen at two sizes when it first comes up, and after that at one. A walk's first is seen in 4K too. */
  async function see(moment: string) {
    const { prompt } = await api.stage()
    await stage.waitForFunction((id) => document.querySelector(`.stage[data-prompt="${id}"]`), prompt.id)
    if (reached.has(moment)) return note(moment, await illegible(stage))
    reached.add(moment)
    if (PICTURES)
      await painted(stage, () => stage.screenshot({ path: path.join(PICTURES, `${title} ${moment}.png`) }))
    for (const size of SIZES.slice(reached.size > 1 ? 1 : 0)) {
      await resize(stage, size)
      note(`${moment} at ${size.width}`, await illegible(stage))
    }
  }

  return {
    api,
    stage,
    reached,
    see,
    faults: () => [...faults].map(([fault, where]) => `${where}: ${fault}`),
    audit: async (moment: string, page = stage) => note(moment, await painted(page, () => violations(page))),
    /** Gives the longest names to all who are named on the stage. */
    async rename() {
      const { scores } = await api.stage()
      const ids = new Set<string>(scores.flatMap(({ id, players }) => [id, ...players]))
      for (const [index, id] of [...ids].entries()) await api.post(`rename/${id}`, { value: longName(index) })
    },
    async runOut(clock: 'turn' | 'limit') {
      const left = async () => (await api.stage()).clocks[clock].left
      hurry(await left())
      await expect.poll(left, { intervals: [50] }).toBe(0)
    },
  }
}

export type Walk = ReturnType<typeof walker>

export const test = running.extend<{ walk: (...flags: string[]) => Promise<Walk> }>({
  async walk({ start, open, folder }, use, { title }) {
    await use(async (...flags) => {
      const host = await start(
        ['serve', '--data', path.join(folder, 'data'), '--port', '0', '--token', TOKEN, ...flags],
        { NODE_OPTIONS: `--require ${JSON.stringify(path.join(__dirname, 'hurry.cjs'))}` },
      )
      await host.call('PATCH', 'venue', { language: LANGUAGE, name: longName(0) })
      const stage = await open(host, 'stage')
      await expect(stage.locator('html')).toHaveAttribute('lang', LANGUAGE)
      await painted(stage, () => resize(stage, SIZES[2]))
      return walker(host, stage, (time) => host.child.stdin!.write(`${time}\n`), title.split(':')[0]!)
    })
  },
})

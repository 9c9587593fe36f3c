import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { expect } from '@playwright/test'
import { BIN, kill, SEATS, test, TOKEN } from '../support/running'

const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', timeout: 60_000 })

for (const [flags, message] of [
  [['--game', 'darts'], 'Allowed choices are hossa, hossa-teams'],
  [['--port', '80a'], 'Use a whole number from 0 to 65535'],
  [['--length', 'long'], 'Allowed choices are short, book'],
  [['--game', 'hossa', '--seats', 'Uta,Andrea'], 'hossa takes 3 to 8 seats, and --seats names 2'],
  [['--seats', 'Uta,Tommy,uta'], 'Somebody is already called uta'],
  [['--colour'], "unknown option '--colour'"],
] as const) {
  test(`${flags.join(' ')} gets a clear message and changes nothing`, ({ folder }) => {
    const { status, stderr } = run('serve', '--data', path.join(folder, 'data'), ...flags)
    expect([status, fs.readdirSync(folder)]).toEqual([1, []])
    expect(stderr).toContain(message)
  })
}

test('a data folder that cannot be used gets a clear message', ({ folder }) => {
  const file = path.join(folder, 'notes.txt')
  fs.writeFileSync(file, 'mine')
  const { status, stderr } = run('serve', '--data', file)
  expect(stderr).toBe(
    `error: Cannot use the data folder ${file}: a file stands where a folder should be. Name another with --data.\n`,
  )
  expect([status, fs.readFileSync(file, 'utf8')]).toEqual([1, 'mine'])
})

test('deck check exits 0 for a sound file, and 1 with each fault’s row and column', ({ folder }) => {
  const file = path.join(folder, 'cards.csv')
  const check = (content, ...flags) => {
    fs.writeFileSync(file, content)
    return run('deck', 'check', file, '--game', 'hossa-teams', ...flags)
  }
  expect(check('Begriff\nSonne')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('lacks 7 cards'),
  })
  const { status, stdout } = check('kind;term\nkeyword;sun\nriddle;moon', '--json')
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { cards: [{ kind: 'keyword', term: 'sun', examples: [] }], faults: [{ row: 3, column: 'kind' }] },
  ])
})

test('a taken port is no obstacle', async ({ serve }) => {
  const other = net.createServer().listen(0, '127.0.0.1')
  await new Promise((resolve) => other.once('listening', resolve))
  const { port } = other.address() as net.AddressInfo
  const api = await serve('--port', String(port))
  other.close()
  expect(api.output()).toContain(`Port ${port} is taken`)
  expect((await api.stage()).screen).toBe('lobby')
})

test('the same seed deals the same cards', async ({ serve, folder }) => {
  const dealt = async (name, seed) =>
    (await (await serve('--data', path.join(folder, name), '--game', 'hossa', '--seed', seed)).stage()).scene
  const first = await dealt('a', '5')
  expect(await dealt('b', '5')).toEqual(first)
  expect(await dealt('c', '6')).not.toEqual(first)
})

test('killed under a running clock, the host comes back paused at the same prompt', async ({ serve }) => {
  const first = await serve('--seats', SEATS, '--seed', '3')
  await first.take('hossa', 'thinking-time', 'set-60', 'ready', 'start', 'left', 'sung')
  const before = await first.console()
  await kill(first.child)
  const after = await (await serve()).console()
  expect([after.prompt.id, after.prompt.ask, after.scores]).toEqual([
    before.prompt.id,
    before.prompt.ask,
    before.scores,
  ])
  expect([before.clocks.turn.running, after.clocks.turn.running]).toEqual([true, false])
})

test.describe('without Electron', () => {
  test.skip(process.platform !== 'linux', 'Only on Linux can there be no display.')
  const flags = (folder) => ['--data', path.join(folder, 'data'), '--port', '0', '--token', TOKEN]

  test('and with no display, it serves and prints the addresses', async ({ start, folder }) => {
    const api = await start(flags(folder), { DISPLAY: '', WAYLAND_DISPLAY: '' })
    expect(api.output()).toContain('There is no display')
    expect((await api.console()).screen).toBe('lobby')
  })

  test('it says so in one line, and opens the stage in a browser in kiosk mode', async ({
    start,
    folder,
  }) => {
    const browser = path.join(folder, 'browser')
    fs.writeFileSync(browser, `#!/bin/sh\necho "$@" > "$0.args"\n`, { mode: 0o755 })
    const api = await start(flags(folder), {
      DISPLAY: ':99',
      ELECTRON_OVERRIDE_DIST_PATH: folder,
      CHROME_PATH: browser,
    })
    expect(api.output()).toMatch(/^Electron cannot be had \(.*\), so the stage opens in a browser\.\n/)
    await expect.poll(() => api.output()).toContain('The browser has closed')
    expect(fs.readFileSync(`${browser}.args`, 'utf8')).toMatch(
      new RegExp(`^--kiosk .* ${api.origin}/stage#token=${TOKEN}`),
    )
  })
})

import fs from 'node:fs'
import path from 'node:path'
import { chromium, expect } from '@playwright/test'
import { AS_ROOT } from '../../electron/launcher/browser'
import { ROOT } from '../support/running'
import { freePort, hostsANight, run, test } from './installed'

/** Runs in the page: notes the loudest sample that Howler sends to the speakers. */
function listen() {
  const page: any = window
  const analyser = page.Howler.ctx.createAnalyser()
  page.Howler.masterGain.connect(analyser)
  const samples = new Float32Array(analyser.fftSize)
  page.peak = 0
  setInterval(() => {
    analyser.getFloatTimeDomainData(samples)
    page.peak = Math.max(page.peak, ...samples)
  }, 10)
}

test('the unpacked Linux app hosts a night from another folder', async ({ folder, launch }) => {
  await run(ROOT, 'npm', 'run', 'dist', '--', '--linux', 'dir', `-c.directories.output=${folder}/built`)
  const unpacked = fs.readdirSync(path.join(folder, 'built')).find((name) => name.endsWith('unpacked'))!
  const program = path.join(folder, 'Next Round', 'next-round')
  fs.renameSync(path.join(folder, 'built', unpacked), path.dirname(program))

  const debugging = await freePort()
  const api = await launch(program, [...AS_ROOT, `--remote-debugging-port=${debugging}`], {
    // The first makes the app start again on X11. A fuse makes it ignore the second.
    WAYLAND_DISPLAY: path.join(folder, 'wayland-0'),
    ELECTRON_RUN_AS_NODE: '1',
  })
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${debugging}`, { noDefaults: true })
  const find = (name) =>
    browser
      .contexts()[0]
      .pages()
      .find((page) => page.url().includes(`/${name}#`))
  await expect.poll(() => !!find('stage') && !!find('console')).toBe(true)
  const [stage, desk] = [find('stage')!, find('console')!]

  await stage.evaluate(listen)
  await hostsANight(api)
  await expect(stage.locator('.stage')).toHaveAttribute('data-screen', 'podium')
  await expect.poll(() => stage.evaluate('peak')).toBeGreaterThan(0.05)

  await desk.getByText('This laptop', { exact: true }).click()
  await desk.getByLabel('Start with the computer').check()
  const entry = path.join(folder, 'autostart/next-round.desktop')
  await expect.poll(() => fs.existsSync(entry)).toBe(true)
  expect(fs.readFileSync(entry, 'utf8')).toContain(`Exec="${program}" --ozone-platform=x11`)
  expect(fs.readFileSync(entry, 'utf8')).toContain(`--data "${folder}/our data"`)

  expect(await (await api.call('GET', 'system/log')).text()).not.toContain('[error]')
})

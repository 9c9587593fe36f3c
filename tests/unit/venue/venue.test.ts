import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test, vi } from 'vitest'
import { housePalette, luminance } from '../../../renderer/venue/palette'
import { appOn, contentsOf, emptyFolder, refusalOf } from '../../support/folder'
import { PICTURE } from '../../support/picture'

describe('the venue', () => {
  test('keeps its name and logo across a restart', async () => {
    const data = emptyFolder()
    const first = await appOn(data)
    await first.call('PATCH', 'venue', { name: ' The <b>Tipsy</b>\nHeron ' })
    await first.call('PUT', 'venue/logo', PICTURE)
    await first.close()
    const { view, origin } = await appOn(data)
    const { name, logo } = view().stage.shared.venue
    expect(name).toBe('The <b>Tipsy</b> Heron')
    expect(Buffer.from(await (await fetch(`${origin}/venue/${logo}`)).arrayBuffer())).toEqual(PICTURE)
  })

  test('switches the built-in decks with its language, and leaves a mix alone while the language stays', async () => {
    const { call } = await appOn(emptyFolder())
    const inPlay = async () => {
      const { formats } = await (await call('GET', 'decks')).json()
      return formats[0].decks.flatMap(({ id, kind, on }) => (on && kind === 'built-in' ? id : []))
    }
    await call('PATCH', 'venue', { language: 'de' })
    expect(await inPlay()).toEqual(['built-in-de'])
    await call('PUT', 'decks/hossa/decks/built-in-en', { on: true })
    await call('PATCH', 'venue', { name: 'Zum Reiher', language: 'de' })
    expect(await inPlay()).toEqual(['built-in-en', 'built-in-de'])
  })

  test.each([
    [Buffer.from('<svg/>'), '409 That file is not a PNG, JPEG or WebP picture.'],
    [PICTURE.subarray(0, 40), '409 That picture is damaged or cut short.'],
    [Buffer.alloc(11 * 1024 * 1024), '413 That is larger than the limit of 10 MB.'],
  ])('refuses bad picture %# with its cause, and changes nothing', async (file, refusal) => {
    const data = emptyFolder()
    const { call } = await appOn(data)
    const before = contentsOf(data)
    expect(await refusalOf(call('POST', 'venue/slides', file))).toBe(refusal)
    expect(contentsOf(data)).toEqual(before)
  })

  test('any two colours give a stage with a contrast of 7:1', () => {
    const colour = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`)
    const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    const legible = fc.property(colour, colour, (backdrop, accent) => {
      const palette = housePalette({ colours: { backdrop, accent } } as any)
      expect(contrast(palette.accent, palette.panel)).toBeGreaterThanOrEqual(7)
      expect(contrast('#fff6e0', palette.panel)).toBeGreaterThanOrEqual(7)
    })
    fc.assert(legible, { seed: 1 })
  })
})

describe('a backup', () => {
  async function backedUp() {
    const running = await appOn(emptyFolder(), { game: 'hossa', seed: 3, token: undefined })
    const token = running.app.addressOf('console').split('=')[1]
    await running.take('left', 'sung')
    const headers = { Authorization: `Bearer ${token}` }
    await fetch(`${running.origin}/api/venue/logo`, { method: 'PUT', headers, body: PICTURE })
    const backup = new Uint8Array(
      await (await fetch(`${running.origin}/api/backup`, { headers })).arrayBuffer(),
    )
    return { backup, token, view: running.view() }
  }

  /** A backup of just these files, with a manifest that vouches for them. */
  function zipOf(files: Record<string, string>, version = 1) {
    const sums = Object.entries(files).map(([name, text]) => [
      name,
      createHash('sha256').update(text).digest('hex'),
    ])
    const all = {
      ...files,
      'next-round-backup.json': JSON.stringify({ version, files: Object.fromEntries(sums) }),
    }
    return zipSync(Object.fromEntries(Object.entries(all).map(([name, text]) => [name, strToU8(text)])))
  }

  test('holds no token, and brings the night and the venue to another laptop, whose own files are kept aside', async () => {
    const { backup, token, view } = await backedUp()
    expect(Buffer.concat(Object.values(unzipSync(backup))).includes(token)).toBe(false)
    const data = emptyFolder()
    const other = await appOn(data)
    await other.call('PATCH', 'venue', { name: 'The Old Name' })
    expect((await other.call('PUT', 'backup', backup)).status).toBe(200)
    await vi.waitFor(() => expect(other.view().scores).toEqual(view.scores), 20_000)
    expect(other.view().stage.shared.venue).toEqual(view.stage.shared.venue)
    const aside = Object.entries(contentsOf(data)).filter(([, content]) => content.includes('The Old Name'))
    expect(aside.map(([name]) => name)).toEqual([expect.stringMatching(/^before-restore-\d+.venue\.json$/)])
  })

  test('that is bad is refused with its cause, and changes nothing', async () => {
    const { backup } = await backedUp()
    const data = emptyFolder()
    const { call } = await appOn(data)
    const before = contentsOf(data)
    const refusal = (file) => refusalOf(call('PUT', 'backup', file))
    expect(await refusal(PICTURE)).toContain('not a Next Round backup')
    expect(await refusal(backup.subarray(0, backup.length - 99))).toContain('cut short')
    expect(await refusal(zipSync({ ...unzipSync(backup), 'venue.json': strToU8('{}') }))).toContain(
      'damaged at venue.json',
    )
    expect(await refusal(zipOf({ 'nights/../../stray.txt': 'x' }))).toContain(
      'damaged at nights/../../stray.txt',
    )
    expect(await refusal(zipOf({}, 2))).toContain('from a newer Next Round')
    expect(await refusal(zipOf({ 'league.json': '{"version":2}' }))).toContain('from a newer Next Round')
    expect(contentsOf(data)).toEqual(before)
  })
})

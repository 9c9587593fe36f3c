import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { makeBackup } from '../../../electron/storage/backup'
import { finishRestore, prepareRestore } from '../../../electron/storage/restore'
import { contentsOf, emptyFolder } from '../../support/folder'

function folderOf(files: Record<string, string>) {
  const data = emptyFolder()
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(data, name)), { recursive: true })
    fs.writeFileSync(path.join(data, name), content)
  }
  return data
}

async function restored(backup) {
  const data = emptyFolder()
  await prepareRestore(data, await backup, () => undefined)
  finishRestore(data)
  return contentsOf(data)
}

test('empty files and files of many slices come back as they were', async () => {
  const long = Array.from({ length: 200_000 }, (_, index) => index).join()
  const data = folderOf({ 'nights/a': long, 'nights/b': '', 'audio/c.wav': long })
  expect(await restored(makeBackup(data))).toEqual(contentsOf(data))
})

test('a file that is removed while the backup is made is left out', async () => {
  const data = folderOf({ 'audio/a.wav': 'a', 'audio/b.wav': 'b' })
  const backup = makeBackup(data)
  fs.rmSync(path.join(data, 'audio/b.wav'))
  expect(await restored(backup)).toEqual(contentsOf(data))
})

test.skipIf(process.platform === 'win32')('a stray file with an odd name spoils no backup', async () => {
  const data = folderOf({ 'nights/copy at 20:15': 'a', 'venue.json': '{}' })
  expect(await restored(makeBackup(data))).toEqual({ 'venue.json': '{}' })
})

test('a folder that is a link to another disk is backed up', async () => {
  const data = emptyFolder()
  fs.symlinkSync(folderOf({ 'a.wav': 'a' }), path.join(data, 'audio'), 'junction')
  expect(await restored(makeBackup(data))).toEqual({ [path.join('audio', 'a.wav')]: 'a' })
})

test('a backup that would be too large to restore is refused when it is made', async () => {
  const reading = vi.spyOn(fs.promises, 'readFile').mockResolvedValue({ length: 2 ** 30 } as any)
  onTestFinished(() => reading.mockRestore())
  await expect(makeBackup(folderOf({ 'audio/a.wav': '' }))).rejects.toThrow('backupTooLarge')
})

test.each([1, 2, 3, 4, 5])(
  'a restore that is cut off before move %i goes on at the next start',
  async (last) => {
    const wanted = folderOf({ 'venue.json': 'new', 'nights/a': 'new' })
    const data = folderOf({ 'venue.json': 'old', 'league.json': 'old' })
    await prepareRestore(data, await makeBackup(wanted), () => undefined)
    const rename = fs.renameSync
    const moving = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (moving.mock.calls.length === last) throw new Error('power cut')
      rename(from, to)
    })
    onTestFinished(() => moving.mockRestore())
    expect(() => finishRestore(data)).toThrow('power cut')
    finishRestore(data)
    const files = Object.entries(contentsOf(data))
    const aside = files.filter(([name]) => name.startsWith('before-restore-'))
    expect(Object.fromEntries(files.filter((file) => !aside.includes(file)))).toEqual(contentsOf(wanted))
    expect(aside.map(([, content]) => content)).toEqual(['old', 'old'])
  },
)

import { spawn } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'
import { ROOT } from '../paths'

const STALLED_AFTER_SECONDS = 15

const BINARIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}

function bytesIn(target: string): number {
  try {
    const stats = fs.lstatSync(target)
    if (!stats.isDirectory()) return stats.size
    return fs.readdirSync(target).reduce((sum, name) => sum + bytesIn(path.join(target, name)), 0)
  } catch {
    return 0
  }
}

/**
 * Runs the package's installer, which reports no progress and never gives up. So it gets a temporary
 * folder of its own, and counts as stalled when neither that nor its target has changed for a while.
 */
export function download(
  electronPackage: string,
  stalledAfter: number,
): Promise<'done' | 'refused' | 'stalled'> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'next-round-download-'))
  const env = { ...process.env, TMPDIR: scratch, TMP: scratch, TEMP: scratch }
  const installer = spawn(process.execPath, [path.join(electronPackage, 'install.js')], {
    env,
    stdio: 'ignore',
  })
  let progress = { bytes: 0, at: performance.now() }
  const watch = setInterval(() => {
    const bytes = bytesIn(scratch) + bytesIn(path.join(electronPackage, 'dist'))
    if (bytes && !progress.bytes) console.error('Downloading Electron. This happens only once.')
    if (bytes !== progress.bytes) progress = { bytes, at: performance.now() }
    else if (performance.now() - progress.at > stalledAfter) installer.kill('SIGKILL')
  }, 250)
  return new Promise((resolve) => {
    installer.on('close', (code) => {
      clearInterval(watch)
      fs.rmSync(scratch, { recursive: true, force: true })
      resolve(installer.killed ? 'stalled' : code === 0 ? 'done' : 'refused')
    })
  })
}

function packageFolder(): string | null {
  try {
    return path.dirname(createRequire(path.join(ROOT, 'package.json')).resolve('electron/package.json'))
  } catch {
    return null
  }
}

/** Never requires the `electron` package itself: that starts a download which cannot be timed out. */
export async function findElectron(): Promise<{ binary: string } | { missing: string }> {
  const name = BINARIES[process.platform] ?? 'electron'
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const binary = path.join(override, name)
    return fs.existsSync(binary) ? { binary } : { missing: `there is no ${binary}` }
  }
  const folder = packageFolder()
  if (!folder) return { missing: 'its package is not installed' }
  const binary = path.join(folder, 'dist', name)
  // The installer writes this file last.
  if (fs.existsSync(path.join(folder, 'path.txt')) && fs.existsSync(binary)) return { binary }
  const outcome = await download(folder, STALLED_AFTER_SECONDS * 1000)
  if (outcome === 'done') return { binary }
  const stalled = `its download made no progress for ${STALLED_AFTER_SECONDS} seconds`
  return { missing: outcome === 'stalled' ? stalled : 'its download failed' }
}

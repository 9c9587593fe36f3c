import { BrowserWindow, type Rectangle } from 'electron'
import type { App } from '../app'

const RELOAD_DELAYS = [0, 500, 2000, 5000]
const HEALTHY_AFTER = 30_000

function lockDown({ webContents }: BrowserWindow): void {
  const { session } = webContents
  session.setPermissionRequestHandler((_, __, answer) => answer(false))
  // This shows a page the names of the speakers. To record, it would have to request, which is refused above.
  session.setPermissionCheckHandler(
    (_, permission, __, { mediaType }) => permission === 'media' && mediaType === 'audio',
  )
  // The spell checker would fetch its dictionaries from the internet.
  session.setSpellCheckerEnabled(false)
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event, address) => {
    // In development Vite reloads the page by navigating to it.
    if (address !== webContents.getURL()) event.preventDefault()
  })
}

/** The state is in this process, so a page that dies or hangs is simply loaded again. */
function keepLoaded(window: BrowserWindow, address: string, app: App): void {
  let failures = 0
  let loadedAt = 0
  let timer: NodeJS.Timeout | undefined
  const load = () => {
    if (window.isDestroyed()) return
    loadedAt = performance.now()
    // Loading an address that differs from the current one by nothing but its fragment would not reload.
    if (window.webContents.getURL() === address) window.webContents.reload()
    else window.loadURL(address).catch(() => undefined)
  }
  const retry = (why: string) => {
    app.logError(`A page is loaded again: ${why}`)
    if (performance.now() - loadedAt > HEALTHY_AFTER) failures = 0
    clearTimeout(timer)
    timer = setTimeout(load, RELOAD_DELAYS[Math.min(failures++, RELOAD_DELAYS.length - 1)])
  }
  window.webContents.on('render-process-gone', (_, { reason }) => retry(reason))
  window.webContents.on('did-fail-load', (_, __, description) => {
    if (description !== 'ERR_ABORTED') retry(description)
  })
  window.on('unresponsive', () => window.webContents.forcefullyCrashRenderer())
  load()
}

export function openPageWindow(app: App, page: 'stage' | 'console', bounds: Rectangle): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
    show: false,
    backgroundColor: '#0c0818',
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Clocks and sound must go on while the other window is in front.
      backgroundThrottling: false,
      partition: 'pages',
    },
  })
  lockDown(window)
  window.webContents.on('before-input-event', (event, { type, key, code, ...input }) => {
    if (type !== 'keyDown') return
    const pressed = {
      key,
      code,
      control: input.control || input.meta,
      alt: input.alt,
      repeat: input.isAutoRepeat,
    }
    if (app.keyboard.handle(pressed, page === 'console' && app.keyboard.typing)) event.preventDefault()
  })
  window.on('close', (event) => {
    event.preventDefault()
    app.host.askToQuit()
  })
  keepLoaded(window, app.addressOf(page), app)
  return window
}

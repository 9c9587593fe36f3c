import { once } from 'node:events'
import { setTimeout as wait } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { app as electron, type BrowserWindow, type Rectangle, screen } from 'electron'
import type { App } from '../app'
import { assignDisplays } from './displays'
import { openPageWindow } from './page-window'

/** Plugging a cable in fires several events, and a window manager takes a moment to move a window. */
const SETTLE = 250
const TRIES = 4
const FOCUS_LOST_AFTER = 1000
/** The console opens this long after the stage is first painted, or after the longest wait for that. */
const HEAD_START = { painted: 800, longest: 3000 }

function setFull(window: BrowserWindow, full: boolean): void {
  // On macOS a kiosk would take over every display, and app switching with them.
  if (process.platform === 'darwin') window.setSimpleFullScreen(full)
  else window.setKiosk(full)
}

function inset({ x, y, width, height }: Rectangle): Rectangle {
  return { x: x + 40, y: y + 40, width: width - 80, height: height - 80 }
}

/** Keeps the stage on the projector and the console on the laptop, whatever is plugged in. */
export class Screens {
  private readonly stage: BrowserWindow
  private readonly headStart: Promise<void>
  private openedConsole: BrowserWindow | undefined
  private arranging = Promise.resolve()
  private twoScreens = false
  /** Whether somebody has called up the console while the windows were being placed. */
  private askedFor = false
  /** On one display, whether the console is in front because something has to be typed. */
  private raisedForTyping = false

  constructor(private readonly app: App) {
    this.stage = openPageWindow(app, 'stage', inset(this.displays().stage.bounds))
    const painted = Promise.race([once(this.stage, 'ready-to-show'), wait(HEAD_START.longest)])
    this.headStart = painted.then(() => wait(HEAD_START.painted))
    this.arrange()

    let timer: NodeJS.Timeout | undefined
    const changed = () => {
      clearTimeout(timer)
      timer = setTimeout(() => this.arrange(), SETTLE)
    }
    screen.on('display-added', changed).on('display-removed', changed)
    screen.on('display-metrics-changed', (_, __, metrics) => {
      // The work area changes when the stage itself hides a task bar.
      if (metrics.some((metric) => metric !== 'workArea')) changed()
    })
    this.watchFocus()
    app.withHost((host) => host.subscribe(() => this.followTyping()))
  }

  swap(): void {
    this.app.settings.save({ swapped: !this.app.settings.value.swapped })
    this.arrange()
  }

  toggleConsole(): void {
    this.showConsole(this.twoScreens || !this.console.isVisible())
  }

  raise(): void {
    for (const window of [this.stage, this.console]) if (window.isMinimized()) window.restore()
    this.stage.show()
    this.showConsole(this.twoScreens)
  }

  /** Opened when it is first wanted, since loading it beside the stage would hold that up. */
  private get console(): BrowserWindow {
    return (this.openedConsole ??= openPageWindow(this.app, 'console', this.consoleBounds()))
  }

  private consoleBounds(): Rectangle {
    const displays = this.displays()
    return inset((displays.console ?? displays.stage).workArea)
  }

  private showConsole(shown: boolean): void {
    this.askedFor = shown
    if (shown) this.console.show()
    else this.console.hide()
    if (shown && !this.twoScreens) setFull(this.console, true)
    ;(shown ? this.console : this.stage).focus()
  }

  private followTyping(): void {
    const wanted = this.app.host.moderator.awaiting !== null
    if (wanted && !this.console.isFocused()) {
      this.raisedForTyping ||= !this.console.isVisible()
      this.showConsole(true)
    } else if (!wanted && this.raisedForTyping) {
      this.raisedForTyping = false
      this.showConsole(this.twoScreens)
    }
  }

  private watchFocus(): void {
    const look = () =>
      this.app.host.report({ focused: this.stage.isFocused() || !!this.openedConsole?.isFocused() })
    electron.on('browser-window-focus', look)
    // Between our own two windows the focus is nowhere for an instant.
    electron.on('browser-window-blur', () => setTimeout(look, FOCUS_LOST_AFTER))
    setTimeout(look, 3 * FOCUS_LOST_AFTER)
  }

  private displays() {
    return assignDisplays(
      screen.getAllDisplays(),
      screen.getPrimaryDisplay(),
      this.app.settings.value.swapped,
    )
  }

  private arrange(): void {
    this.arranging = this.arranging
      .then(() => this.place())
      .catch((error: unknown) => this.app.logError(error))
  }

  private async place(): Promise<void> {
    const displays = this.displays()
    const { bounds, scaleFactor } = displays.stage
    const size = {
      width: Math.round(bounds.width * scaleFactor),
      height: Math.round(bounds.height * scaleFactor),
    }
    this.twoScreens = !!displays.console
    // The console goes out of sight first: it may hold a secret, and be on what is now the projector.
    this.openedConsole?.hide()
    this.askedFor = false
    this.app.host.report({ projector: this.twoScreens ? size : null })
    await this.fill(bounds)
    await this.headStart
    // A window without a page would take the focus and hear no key.
    if (this.console.webContents.isLoading()) {
      await Promise.race([once(this.console.webContents, 'did-stop-loading'), wait(HEAD_START.longest)])
    }
    setFull(this.console, false)
    this.console.unmaximize()
    this.console.setBounds(this.consoleBounds())
    this.showConsole(this.twoScreens || this.askedFor)
    if (this.twoScreens) this.console.maximize()
  }

  /** A full-screen window cannot be moved, so it leaves full screen, moves, and enters again. */
  private async fill(bounds: Rectangle): Promise<void> {
    const { stage } = this
    for (let tries = 0; tries < TRIES && !isDeepStrictEqual(stage.getBounds(), bounds); tries++) {
      if (stage.isVisible()) {
        setFull(stage, false)
        await wait(SETTLE)
        stage.setBounds(inset(bounds))
        await wait(SETTLE)
      } else stage.show()
      setFull(stage, true)
      await wait(SETTLE)
    }
  }
}

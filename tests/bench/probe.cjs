// Is loaded into Electron's main process ahead of the app, ours or the bare one, and measures both alike.
const { setTimeout: wait } = require('node:timers/promises')
const { app, BrowserWindow, screen } = require('electron')

/** Runs in the page. `stageShown` resolves with the wall clock's time of the frame that shows a new prompt. */
function watchStage() {
  const prompt = () => document.querySelector('.stage')?.dataset.prompt
  // Chromium tells when a frame reached the screen only for a text that is new in it.
  const presented = (resolve) => {
    const dot = Object.assign(document.createElement('div'), { textContent: '.' })
    dot.style.cssText = 'position: fixed; top: 0; left: 0; font: 12px sans-serif'
    dot.setAttribute('elementtiming', 'dot')
    new PerformanceObserver((list, observer) => {
      const entry = list.getEntries().find(({ element }) => element === dot)
      if (!entry) return
      observer.disconnect()
      dot.remove()
      resolve(Date.now() - (performance.now() - entry.renderTime))
    }).observe({ type: 'element' })
    document.body.append(dot)
  }
  const changed = (before) =>
    new Promise((resolve) => {
      if (prompt() !== before) return presented(resolve)
      new MutationObserver((_, observer) => {
        if (prompt() === before) return
        observer.disconnect()
        // After the microtasks that the change has queued, such as fitting its texts.
        queueMicrotask(() => (window.changedAt = Date.now()))
        presented(resolve)
      }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-prompt'] })
    })
  window.expectChange = () => void (window.stageShown = changed(prompt()))
  return changed(undefined)
}

/** Runs in the page. */
function countFrames(duration) {
  return new Promise((resolve) => {
    const times = []
    requestAnimationFrame(function frame(time) {
      times.push(time)
      if (time - times[0] < duration) requestAnimationFrame(frame)
      else resolve({ drawn: times.length - 1, elapsed: time - times[0] })
    })
  })
}

function probesOf(contents) {
  const inPage = (source) => contents.mainFrame.executeJavaScript(source)
  const prompt = () => inPage(`document.querySelector('.stage').dataset.prompt`)
  function pressKey() {
    for (const type of ['keyDown', 'keyUp']) contents.sendInputEvent({ type, keyCode: 'PageDown' })
  }
  const hertz = () =>
    screen.getDisplayMatching(BrowserWindow.fromWebContents(contents).getBounds()).displayFrequency || 60

  return {
    async key(pause) {
      await inPage('expectChange()')
      await wait(pause)
      const pressedAt = Date.now()
      pressKey()
      const shownAt = await inPage('stageShown')
      return { pressedAt, shownAt, changedAt: await inPage('changedAt'), frame: 1000 / hertz() }
    },
    async frames(presses, gap) {
      const before = await prompt()
      const counted = inPage(`(${countFrames})(${presses * gap})`)
      for (let press = 0; press < presses; press++) {
        pressKey()
        await wait(gap)
      }
      const { drawn, elapsed } = await counted
      return { drawn, due: (elapsed * hertz()) / 1000, moved: (await prompt()) !== before }
    },
    /** Resident megabytes, once the stage has caught up with this prompt and the garbage is gone. */
    async memory(latest) {
      while ((await prompt()) !== latest) await wait(100)
      require('node:v8').setFlagsFromString('--expose-gc')
      require('node:vm').runInNewContext('gc')()
      contents.debugger.attach()
      await contents.debugger.sendCommand('HeapProfiler.collectGarbage')
      contents.debugger.detach()
      await wait(1000)
      const of = (id) => app.getAppMetrics().find(({ pid }) => pid === id).memory.workingSetSize / 1024
      return { host: of(process.pid), stage: of(contents.getOSProcessId()) }
    },
  }
}

app.on('web-contents-created', (_, contents) => {
  contents.on('dom-ready', async () => {
    const { origin, pathname } = new URL(contents.getURL())
    if (!/^\/stage$|\.html$/.test(pathname)) return
    await contents.mainFrame.executeJavaScript(`(${watchStage})()`)
    const probes = probesOf(contents)
    process.on('message', async ({ name, args }) => process.send(await probes[name](...args)))
    process.send({ origin })
  })
})

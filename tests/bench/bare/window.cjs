// The least that Electron can do: one page, full screen, on the display that our stage would take.
const path = require('node:path')
const { app, BrowserWindow, Menu, screen } = require('electron')

const [profile, page] = process.argv.slice(-2)
app.setPath('userData', profile)
Menu.setApplicationMenu(null)

void app.whenReady().then(() => {
  const primary = screen.getPrimaryDisplay()
  const { bounds } = screen.getAllDisplays().find(({ id }) => id !== primary.id) ?? primary
  const [name, hash] = page.split('#')
  return new BrowserWindow({ ...bounds, kiosk: true }).loadFile(path.join(__dirname, `${name}.html`), {
    hash,
  })
})

import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app, dialog } from 'electron'
import { EXTENSION } from '@core/library'
import { Service } from '../../service/service'
import { defaultHome, Library } from '../../store/library'
import { WINDOW_READY } from '../window-ready'
import { serveGmWindow } from './ipc'
import { setMenu } from './menu'
import { showPlayerWindow } from './player-window'
import { confineApp, confineSession } from './security'
import { bringForward, createWindow } from './windows'

const home = defaultHome()

function campaignIn(argv: readonly string[], folder: string): string | undefined {
  const file = argv.slice(1).find((argument) => argument.toLowerCase().endsWith(EXTENSION))
  return file && resolve(folder, file)
}

function fail(error: unknown): void {
  dialog.showErrorBox('Belay could not start', error instanceof Error ? error.message : String(error))
  app.exit(1)
}

/** Opens the GM's window, and returns what brings it forward with another campaign. */
function launch(file: string | undefined): (file?: string) => void {
  confineSession()
  const service = new Service(new Library(home))
  const window = createWindow('gm')
  const openPlayerView = (): void => showPlayerWindow(service)
  serveGmWindow(window, service, openPlayerView)
  setMenu(window, openPlayerView)
  window.once('ready-to-show', () => console.log(WINDOW_READY))
  window.once('closed', () => app.quit())
  app.once('will-quit', () => service.close())
  // When Windows shuts down or logs out, this comes and `will-quit` does not.
  window.once('session-end', () => service.close())
  service.start(file)

  return (other) => {
    bringForward(window)
    if (other) service.start(other)
  }
}

function run(): void {
  let file = campaignIn(process.argv, process.cwd())
  // Awaiting this at the top level would hang: Electron becomes ready only once the module has been evaluated.
  const launched = app.whenReady().then(() => launch(file))
  const show = (asked?: string): void => void launched.then((showCampaign) => showCampaign(asked))
  launched.catch(fail)
  app.on('second-instance', (_event, argv, folder) => show(campaignIn(argv, folder)))
  // On macOS a double-clicked file comes as this event, even when it is what started the app.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (app.isReady()) show(path)
    else file = path
  })
}

// The lock lives with Chromium's own files, so there is one instance for each data folder.
const chromiumFolder = join(home, 'window')
mkdirSync(chromiumFolder, { recursive: true })
app.setPath('userData', chromiumFolder)
confineApp()
if (app.requestSingleInstanceLock()) run()
else app.quit()

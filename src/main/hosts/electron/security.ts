import { app, protocol, session } from 'electron'
import { pages } from '../pages'

const SCHEME = 'app'

/** `npm run dev` serves the pages itself. An installed Belay takes no such word from its environment. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const ORIGIN = DEV_SERVER ?? `${SCHEME}://belay`

/** What must be settled before the app is ready. */
export function confineApp(): void {
  app.enableSandbox()
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The dev server reloads the page by navigating to where it already is.
      if (!DEV_SERVER || event.url !== contents.getURL()) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function confineSession(): void {
  const { defaultSession } = session
  const site = pages()
  protocol.handle(SCHEME, (request) => site.fetch(request))
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spellchecker downloads a dictionary for each language that it has, even while it is switched off.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  if (DEV_SERVER) return
  const network = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] }
  defaultSession.webRequest.onBeforeRequest(network, (_request, answer) => answer({ cancel: true }))
}

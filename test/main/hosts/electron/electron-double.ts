import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { vi } from 'vitest'

/** As much of Electron as the host uses, with the rules of its documentation that a host could trip on. */
export function electronDouble({ firstInstance = true } = {}) {
  const windows: BrowserWindow[] = []
  const handlers = new Map<string, (event: object, ...args: unknown[]) => unknown>()
  const readiness = Promise.withResolvers<void>()
  let ready = false

  function when(mustBeReady: boolean) {
    return vi.fn((..._args: any[]) => {
      if (ready !== mustBeReady) throw new Error(`Called ${ready ? 'after' : 'before'} the app was ready`)
    })
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    isReady: () => ready,
    whenReady: () => readiness.promise,
    requestSingleInstanceLock: () => firstInstance,
    setPath: when(false),
    enableSandbox: when(false),
    exit: vi.fn(),
    quit: vi.fn(() => app.emit('will-quit')),
  })

  class BrowserWindow extends EventEmitter {
    readonly ipcRenderer = Object.assign(new EventEmitter(), {
      invoke: async (channel: string, ...args: unknown[]) =>
        structuredClone(await invoke(this.webContents.mainFrame, channel, ...structuredClone(args))),
    })
    readonly webContents = Object.assign(new EventEmitter(), {
      mainFrame: { origin: 'null' },
      getURL: () => this.url,
      setWindowOpenHandler: vi.fn(),
      send: (channel: string, message: unknown) =>
        this.ipcRenderer.emit(channel, { sender: this.ipcRenderer }, structuredClone(message)),
    })
    /** What the preload has put in the page's `window`. */
    readonly page: Record<string, any> = {}
    readonly show = vi.fn()
    readonly focus = vi.fn()
    readonly restore = vi.fn()
    readonly isMinimized = vi.fn(() => false)
    url = ''
    private destroyed = false

    constructor(readonly options: any) {
      super()
      when(true)()
      if (windows.some((other) => !other.destroyed && other.options.name === options.name))
        throw new Error('That window name is in use')
      windows.push(this)
      app.emit('web-contents-created', {}, this.webContents)
    }

    /** Runs the built preload as a sandbox does: as a plain script, which can require nothing but `electron`. */
    async loadURL(url: string) {
      const { protocol, host } = new URL((this.url = url))
      this.webContents.mainFrame.origin = `${protocol}//${host}`
      const contextBridge = { exposeInMainWorld: (name: string, api: unknown) => (this.page[name] = api) }
      const modules: Record<string, unknown> = { electron: { contextBridge, ipcRenderer: this.ipcRenderer } }
      runInNewContext(readFileSync(this.options.webPreferences.preload, 'utf8'), {
        require: (name: string) => modules[name],
      })
    }

    isDestroyed() {
      return this.destroyed
    }

    close() {
      this.destroyed = true
      this.emit('closed')
    }
  }

  const invoke = async (senderFrame: object | null, channel: string, ...args: unknown[]) =>
    handlers.get(channel)!({ senderFrame }, ...args)

  const electron = {
    app,
    BrowserWindow,
    dialog: { showErrorBox: vi.fn() },
    ipcMain: { handle: handlers.set.bind(handlers) },
    Menu: { buildFromTemplate: (template: unknown) => template, setApplicationMenu: when(true) },
    nativeTheme: { shouldUseDarkColors: false },
    protocol: { registerSchemesAsPrivileged: when(false), handle: when(true) },
    session: {
      defaultSession: {
        setPermissionRequestHandler: when(true),
        setPermissionCheckHandler: when(true),
        setSpellCheckerEnabled: when(true),
        setSpellCheckerLanguages: when(true),
        webRequest: { onBeforeRequest: when(true) },
      },
    },
  }

  function becomeReady() {
    ready = true
    readiness.resolve()
  }

  return { electron, windows, invoke, becomeReady }
}

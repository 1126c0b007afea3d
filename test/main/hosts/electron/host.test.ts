import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WINDOW_READY } from '@main/hosts/window-ready'
import { main } from '../../../../package.json'
import { campaignFile, eventually, folderOf, ROOT, SAMPLE } from '../../../fixtures'
import { electronDouble } from './electron-double'

/** Loads the built main script, as Electron does: it must finish before the app can become ready. */
async function load({ args = [] as string[], firstInstance = true } = {}) {
  const double = electronDouble({ firstInstance })
  vi.resetModules()
  vi.doMock('electron', () => double.electron)
  vi.stubEnv('BELAY_HOME', folderOf())
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['belay', ...args])
  await import(join(ROOT, main))
  onTestFinished(() => void double.electron.app.quit())

  async function ready() {
    double.becomeReady()
    await nextTurn()
    const window = double.windows[0]!
    const openFile = async () => (await window.page.belay.call('state', {})).value.open?.file
    const menu = (label: string) =>
      double.electron.Menu.setApplicationMenu.mock.calls[0]![0].flatMap((top: any) => top.submenu ?? []).find(
        (item: any) => item.label === label,
      )
    return { ...double, ...double.electron, window, belay: window?.page.belay, openFile, menu }
  }
  return { app: double.electron.app, ready }
}

const launch = async (options?: Parameters<typeof load>[0]) => (await load(options)).ready()

describe('the window', () => {
  test('is sandboxed, isolated and without a spellchecker, and has its bounds remembered', async () => {
    const { app, window, session } = await launch()
    expect(app.enableSandbox).toHaveBeenCalled()
    expect(window.options).toMatchObject({
      name: 'gm',
      windowStatePersistence: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
    })
    expect(session.defaultSession.setSpellCheckerLanguages).toHaveBeenCalledWith([])
  })

  test('is shown once it is painted, and tells the command line so', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
    const { window } = await launch()
    expect(window.show).not.toHaveBeenCalled()
    window.emit('ready-to-show')
    expect(window.show).toHaveBeenCalled()
    expect(log).toHaveBeenCalledWith(WINDOW_READY)
  })

  test("gets its page and script from the app's scheme, under the policy, whatever the environment says", async () => {
    vi.stubEnv('ELECTRON_RENDERER_URL', 'http://other.invalid')
    const { window, protocol } = await launch()
    const get = (path: string) => protocol.handle.mock.calls[0]![1](new Request(new URL(path, window.url)))
    expect(window.url).toBe('app://belay/index.html')
    const page: Response = await get('')
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';")
    const script: Response = await get(/<script[^>]* src="([^"]+)"/.exec(await page.text())![1]!)
    expect(script.headers.get('content-type')).toContain('javascript')
    expect((await get('/..%2fmain/cli.js')).status).toBe(404)
  })

  test('cannot navigate, open a window, gain a permission or reach the network', async () => {
    const { window, session } = await launch()
    const { setPermissionRequestHandler, setPermissionCheckHandler, webRequest } = session.defaultSession
    const event = { url: 'http://other.invalid/', preventDefault: vi.fn() }
    const answer = vi.fn()
    window.webContents.emit('will-frame-navigate', event)
    window.webContents.emit('will-attach-webview', event)
    setPermissionRequestHandler.mock.calls[0]![0](window.webContents, 'media', answer)
    webRequest.onBeforeRequest.mock.calls[0]![1](event, answer)
    expect(event.preventDefault).toHaveBeenCalledTimes(2)
    expect(answer.mock.calls).toEqual([[false], [{ cancel: true }]])
    expect(setPermissionCheckHandler.mock.calls[0]![0]()).toBe(false)
    expect(window.webContents.setWindowOpenHandler.mock.calls[0]![0](event)).toEqual({ action: 'deny' })
  })

  test.each(['closed', 'session-end'])('leaves the campaign as one file on %s', async (ending) => {
    const file = await campaignFile()
    const { window, openFile } = await launch({ args: [file] })
    expect(await openFile()).toBe(file)
    window.emit(ending)
    expect(readdirSync(dirname(file))).toEqual([basename(file)])
  })
})

describe("the GM's preload", () => {
  test('passes calls in and announcements out, and no IPC event with them', async () => {
    const { belay } = await launch()
    const listener = vi.fn()
    belay.listen(listener)
    expect(await belay.call('campaign.create', SAMPLE)).toMatchObject({ ok: true })
    expect(listener).toHaveBeenLastCalledWith({ type: 'reload' })
    expect(await belay.call('no.such.call', {})).toMatchObject({ ok: false })
  })

  test('is the only sender that is answered, and only from its own page', async () => {
    const { belay, window, windows, invoke, menu } = await launch()
    menu('Player View').click()
    const others = [windows[1]!.webContents.mainFrame, { origin: 'app://belay' }, null]
    for (const frame of others) await expect(invoke(frame, 'call', 'state', {})).rejects.toThrow('only its own window')
    window.webContents.mainFrame.origin = 'http://other.invalid'
    await expect(belay.call('state', {})).rejects.toThrow('only its own window')
  })

  test('hears Undo and Redo from a menu that leaves their keys to the page', async () => {
    const { belay, menu } = await launch()
    const listener = vi.fn()
    belay.onEditMenu(listener)
    for (const item of [menu('Undo'), menu('Redo')]) {
      expect(item.registerAccelerator).toBe(false)
      item.click()
    }
    expect(listener.mock.calls).toEqual([['undo'], ['redo']])
  })
})

describe('the player window', () => {
  test('can only listen, and hears the player view and nothing else', async () => {
    const { belay, windows } = await launch()
    await belay.call('campaign.create', SAMPLE)
    belay.openPlayerView()
    const player = windows[1]!
    expect(player.page).toEqual({ belayTable: { listen: expect.anything() } })

    const sent = vi.spyOn(player.webContents, 'send')
    const listener = vi.fn()
    player.page.belayTable.listen(listener)
    player.webContents.emit('did-finish-load')
    await belay.call('campaign.create', SAMPLE)
    await eventually(() => expect(listener).toHaveBeenCalledWith(expect.objectContaining({ units: 'feet' })))
    expect(new Set(sent.mock.calls.map(([channel]) => channel))).toEqual(new Set(['table']))
  })

  test('is brought forward when asked for again, and can be reopened once closed', async () => {
    const { belay, windows, app } = await launch()
    belay.openPlayerView()
    belay.openPlayerView()
    expect(windows).toHaveLength(2)
    expect(windows[1]!.focus).toHaveBeenCalled()
    windows[1]!.close()
    belay.openPlayerView()
    expect(windows).toHaveLength(3)
    expect(app.quit).not.toHaveBeenCalled()
  })
})

describe('opening a .belay file', () => {
  test('a second instance quits without a window', async () => {
    const { app, windows } = await launch({ firstInstance: false })
    expect(app.quit).toHaveBeenCalled()
    expect(windows).toEqual([])
  })

  test("the first instance comes forward and opens the second's file, from the second's folder", async () => {
    const file = await campaignFile()
    const { app, window, openFile } = await launch()
    window.isMinimized.mockReturnValue(true)
    app.emit('second-instance', {}, ['belay', '--original-process-start-time=1', basename(file)], dirname(file))
    await eventually(async () => expect(await openFile()).toBe(file))
    expect(window.restore).toHaveBeenCalled()
  })

  test('macOS can name one before the app is ready, and another after', async () => {
    const [early, late] = [await campaignFile(), await campaignFile()]
    const { app, ready } = await load()
    app.emit('open-file', { preventDefault() {} }, early)
    const { openFile } = await ready()
    expect(await openFile()).toBe(early)
    app.emit('open-file', { preventDefault() {} }, late)
    await eventually(async () => expect(await openFile()).toBe(late))
  })
})

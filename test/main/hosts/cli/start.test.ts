import { readdirSync, readFileSync, existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { WINDOW_READY } from '@main/hosts/window-ready'
import { version } from '../../../../package.json'
import { campaignFile, eventually, folderOf, nodeScript, ROOT, startNode } from '../../../fixtures'

/** The built command line, with no display and a stand-in for Electron's binary. */
function belay(args: string[], { electron = 'process.exit(1)', env = {}, cwd = folderOf() } = {}) {
  const dist = folderOf({ electron: nodeScript(electron) })
  const quiet = { BELAY_HOME: folderOf(), BROWSER: 'none', DISPLAY: '', WAYLAND_DISPLAY: '' }
  const options = { cwd, env: { ...process.env, ...quiet, ELECTRON_OVERRIDE_DIST_PATH: dist, ...env } }
  const run = startNode([join(ROOT, 'out/main/cli.js'), ...args], options)
  const address = () => eventually(() => new URL(run.output.stdout))
  return { ...run, address, dist }
}

async function stateAt({ origin, hash }: URL) {
  const headers = { authorization: `Bearer ${hash.slice(1)}` }
  return (await (await fetch(`${origin}/api/state`, { method: 'POST', headers, body: '{}' })).json()).value
}

test('--version and --help answer on standard output', async () => {
  expect(await belay(['--version']).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
  expect(await belay(['--help']).ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/serve[^]*replay/) })
})

test.each([
  [['serve', '--port', 'eighty'], 'A port is a whole number'],
  [['serve', '--port', '65536'], 'A port is a whole number'],
  [['missing.belay'], 'There is no campaign file "missing.belay"'],
  [['srve'], 'belay --help'],
])('belay %j says what is wrong, exits with 2 and creates nothing', async (args, complaint) => {
  const cwd = folderOf()
  expect(await belay(args, { cwd }).ended).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(complaint) })
  expect(readdirSync(cwd)).toEqual([])
})

describe.skipIf(process.platform === 'win32')('belay serve', () => {
  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('ends on %s with the campaign as one file', async (signal) => {
    const file = await campaignFile()
    const run = belay(['serve', basename(file)], { cwd: dirname(file) })
    const address = await run.address()
    expect((await stateAt(address)).open.file).toBe(file)
    // A page that is still listening must not keep the server up.
    await fetch(`${address.origin}/events?secret=${address.hash.slice(1)}`)
    run.child.kill(signal)
    expect((await run.ended).code).toBe(0)
    expect(readdirSync(dirname(file))).toEqual([basename(file)])
  })
})

describe.runIf(process.platform === 'linux')('belay, with no command', () => {
  const env = { DISPLAY: ':belay-test' }

  test('says that there is no display, and serves the named campaign to a browser', async () => {
    const file = await campaignFile()
    const run = belay([file])
    expect((await stateAt(await run.address())).open.file).toBe(file)
    expect(run.output.stderr).toMatch(/^There is no display for a window, so Belay runs in the browser\.\n/)
  })

  test('gives Electron the app and the file, and no word about its sandbox', async () => {
    const file = await campaignFile()
    const electron = `console.log(${JSON.stringify(WINDOW_READY)})
      require('fs').writeFileSync(__dirname + '/args', JSON.stringify(process.argv.slice(2)))`
    const run = belay([file], { electron, env })
    expect(await run.ended).toEqual({ code: 0, stdout: '', stderr: '' })
    expect(JSON.parse(readFileSync(join(run.dist, 'args'), 'utf8'))).toEqual([ROOT, file])
  })

  test('says in one line why Electron stopped before its window, and serves the app instead', async () => {
    const electron = `console.error('[1:0102/3.4:FATAL:main.cc(1)] The sandbox cannot start. See elsewhere.\\n#0 0x1')
      process.kill(process.pid, 'SIGKILL')`
    const run = belay([], { electron, env })
    expect((await stateAt(await run.address())).open).toBeNull()
    expect(run.output.stderr.split('\n')[0]).toBe(
      'Electron stopped before its window was ready (The sandbox cannot start), so Belay runs in the browser.',
    )
  })

  test('does not start the browser host when a window that was open fails', async () => {
    const electron = `console.log(${JSON.stringify(WINDOW_READY)}); process.exitCode = 3`
    expect(await belay([], { electron, env }).ended).toMatchObject({ code: 3, stdout: '' })
  })

  test('opens the browser on the way to the address, where there is a display', async () => {
    const tools = folderOf({ browser: `#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.opened"` })
    const desktop = { XDG_CURRENT_DESKTOP: 'X-Generic', XDG_DATA_DIRS: tools, XDG_CONFIG_DIRS: tools, HOME: tools }
    const run = belay([], { env: { ...env, ...desktop, BROWSER: join(tools, 'browser') } })
    const address = await run.address()
    await eventually(() => expect(existsSync(join(tools, 'browser.opened'))).toBe(true))
    const opened = await fetch(readFileSync(join(tools, 'browser.opened'), 'utf8'), { redirect: 'manual' })
    expect(opened.headers.get('location')).toBe(`/${address.hash}`)
  })
})

import { cpSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { eventually, folderOf, nodeScript, ROOT, startNode } from '../fixtures'

const lockOf = (version: string) =>
  JSON.stringify({ packages: { '': {}, 'node_modules/rope': { version }, 'node_modules/mac': { optional: true } } })

/** Each stand-in notes that it ran, and chatters on standard output as the real one does. */
const noting = (name: string, code: string) =>
  nodeScript(`const [fs, path] = ['fs', 'path'].map(process.getBuiltinModule), args = process.argv.slice(2)
    const put = (file, text) => (fs.mkdirSync(path.dirname(file), { recursive: true }), fs.writeFileSync(file, text))
    fs.appendFileSync(process.env.NOTES, '${name} '); console.log('chatter'); ${code}`)

const APP = `console.log(JSON.stringify({ args: process.argv.slice(2), cwd: process.cwd() }))
  if (process.argv[2] === 'wait') setTimeout(() => console.log('outlived'), 50_000)
  process.exitCode = Number(process.argv[2]) || 0`

const TOOLS = {
  'tools/npm': noting(
    'install',
    `if (!args.includes('--ignore-scripts')) process.exit(1)
    const { version } = JSON.parse(fs.readFileSync('package-lock.json')).packages['node_modules/rope']
    put('node_modules/rope/package.json', JSON.stringify({ version }))`,
  ),
  'tools/micromamba': `#!/bin/sh
    [ "$1" = create ] || exit 0
    printf 'fetch ' >> "$NOTES"; echo chatter
    while [ "$1" != -p ]; do shift; done
    /bin/mkdir -p "$2/bin" && /bin/ln -s '${process.execPath}' "$2/bin/node"`,
  'node_modules/electron-vite/bin/electron-vite.js': noting(
    'build',
    `if (fs.existsSync('src/broken.ts')) process.exit(1); put('out/main/cli.js', ${JSON.stringify(APP)})`,
  ),
}

const OLD_NODE = `data:text/javascript,Object.defineProperty(process, 'versions', { value: { node: '20.1.0', napi: '9' } })`

/** The real launcher in a small checkout, with stand-ins for npm, micromamba, the bundler and the app. */
function checkout() {
  const sources = { 'package.json': '{"type":"module"}', 'package-lock.json': lockOf('1.0.0'), 'src/a/b.ts': '' }
  const root = folderOf({ ...sources, ...TOOLS })
  cpSync(join(ROOT, 'bin'), join(root, 'bin'), { recursive: true })
  const at = (path: string) => join(root, path)

  function start(args: string[] = [], { old = false, env = {} } = {}) {
    const options = { cwd: root, env: { PATH: at('tools'), NOTES: at('notes'), XDG_CACHE_HOME: at('cache'), ...env } }
    return startNode([...(old ? ['--import', OLD_NODE] : []), at('bin/belay.js'), ...args], options)
  }

  /** The steps that were run since it was last asked. */
  function steps() {
    const notes = existsSync(at('notes')) ? readFileSync(at('notes'), 'utf8') : ''
    rmSync(at('notes'), { force: true })
    return notes.trim()
  }
  return { root, at, start, steps, run: (...args: Parameters<typeof start>) => start(...args).ended }
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('sets a fresh clone up once, with all of its chatter on standard error', async () => {
    const { root, run, steps } = checkout()
    const first = await run(['a b', '$HOME'])
    expect(JSON.parse(first.stdout)).toEqual({ args: ['a b', '$HOME'], cwd: root })
    expect(steps()).toBe('install build')
    expect(await run(['7'])).toMatchObject({ code: 7, stderr: '' })
    expect(steps()).toBe('')
  })

  test('builds again when a source is changed or removed', async () => {
    const { at, run, steps } = checkout()
    await run()
    steps()
    writeFileSync(at('src/a/b.ts'), 'changed')
    await run()
    rmSync(at('src/a/b.ts'))
    await run()
    expect(steps()).toBe('build build')
  })

  test('installs again only when the lock file asks for something that is not there', async () => {
    const { at, run, steps } = checkout()
    await run()
    steps()
    utimesSync(at('package-lock.json'), new Date(), new Date())
    await run()
    expect(steps()).not.toContain('install')
    writeFileSync(at('package-lock.json'), lockOf('2.0.0'))
    await run()
    expect(steps()).toBe('install build')
    rmSync(at('node_modules/rope'), { recursive: true })
    await run()
    expect(steps()).toBe('install')
  })

  test('does not run the old build when the new one fails', async () => {
    const { at, run } = checkout()
    await run()
    writeFileSync(at('src/broken.ts'), '')
    expect(await run()).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('Building Belay failed') })
  })

  test('sets up once for commands that start together, past the lock of one that was killed', async () => {
    const { at, run, steps } = checkout()
    const gone = startNode(['--version'], {})
    await gone.ended
    writeFileSync(at('.setup.lock'), String(gone.child.pid))
    await run()
    rmSync(at('out'), { recursive: true })
    steps()
    expect(await Promise.all([run(), run(), run()])).toMatchObject([{ code: 0 }, { code: 0 }, { code: 0 }])
    expect(steps()).toBe('build')
  })

  test('starts the app in the folder where `npm run` was typed', async () => {
    const INIT_CWD = folderOf()
    const { stdout } = await checkout().run([], { env: { INIT_CWD, npm_lifecycle_script: 'node bin/belay.js' } })
    expect(JSON.parse(stdout).cwd).toBe(INIT_CWD)
  })

  test("leaves no app running when npm's shell is killed", async () => {
    const { at, run } = checkout()
    await run()
    const shell = `require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`
    const env = { npm_lifecycle_script: 'node bin/belay.js' }
    const { child, output, ended } = startNode(['-e', shell, at('bin/belay.js'), 'wait'], { env })
    await eventually(() => expect(output.stdout).toContain('wait'))
    child.kill('SIGKILL')
    expect((await ended).stdout).not.toContain('outlived')
  })

  describe('on a Node that is too old', () => {
    test('fetches a newer one once, and passes on the arguments and the exit code', async () => {
      const { run, steps } = checkout()
      expect(JSON.parse((await run(['a b'], { old: true })).stdout).args).toEqual(['a b'])
      expect(steps()).toBe('fetch install build')
      expect(await run(['7'], { old: true })).toMatchObject({ code: 7, stderr: '' })
      expect(steps()).toBe('')
    })

    test('says what to install when there is no micromamba', async () => {
      const { at, run, steps } = checkout()
      rmSync(at('tools/micromamba'))
      const { code, stderr } = await run([], { old: true })
      expect([code, steps()]).toEqual([1, ''])
      expect(stderr).toMatch(/^Belay needs Node 22\.14 or later, and this is 20\.1\.0\. Install/)
    })

    test.each(['SIGTERM', 'SIGKILL'] as const)('leaves no app running after %s', async (signal) => {
      const { child, output, ended } = checkout().start(['wait'], { old: true })
      await eventually(() => expect(output.stdout).toContain('wait'))
      child.kill(signal)
      // The app shares the launcher's pipes, so they close only when both have gone.
      expect((await ended).code).toBe(signal === 'SIGTERM' ? 143 : null)
    })
  })
})

import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron as electron, expect, test } from '@playwright/test'
import { hasDisplay } from '../../src/main/hosts/cli/display'
import { electronBinary } from '../../src/main/hosts/cli/electron-binary'
import { expectSampleTable, trySample } from './sample'

const ROOT = join(import.meta.dirname, '../..')
const binary = electronBinary(join(ROOT, 'node_modules/electron'))

function whyNot() {
  if (!binary) return "Electron's binary is not installed"
  if (!hasDisplay()) return 'there is no display'
  return process.getuid?.() === 0 ? "Electron's sandbox does not run as root" : null
}

test('the real Electron window plays, shows the players their view, and reopens where it left off', async () => {
  const reason = whyNot()
  if (process.env.BELAY_REQUIRE_ELECTRON) expect(reason).toBeNull()
  if (reason) console.log(`The Electron smoke test was skipped: ${reason}.`)
  test.skip(reason !== null, reason ?? '')

  const home = mkdtempSync(join(tmpdir(), 'belay-electron-'))
  const env = { ...process.env, BELAY_HOME: home }
  const launch = () => electron.launch({ executablePath: binary!, args: [ROOT], env, chromiumSandbox: true })

  const app = await launch()
  const page = await app.firstWindow()
  // Electron would ask where to save the file, so the download is noted and called off.
  const downloaded = app.evaluate(
    ({ session }) =>
      new Promise((resolve) =>
        session.defaultSession.once('will-download', (event, item) => {
          resolve(item.getFilename())
          event.preventDefault()
        }),
      ),
  )
  await trySample(page)
  expect(await downloaded).toMatch(/\.md$/)
  const backup = `belay.call('state', {}).then(({ value }) => belay.call('backup.take', { file: value.open.file }))`
  expect(await page.evaluate(backup)).toMatchObject({ ok: true })
  expect(page.url()).toBe('app://belay/index.html')
  expect(await page.evaluate('[typeof require, typeof process, open(location.href)]')).toEqual([
    'undefined',
    'undefined',
    null,
  ])

  const [player] = await Promise.all([app.waitForEvent('window'), page.evaluate('belay.openPlayerView()')])
  await expect(player.getByText('Mira Quickstep').first()).toBeVisible()
  expect(await player.evaluate('typeof belay')).toBe('undefined')
  await app.close()
  expect(readdirSync(join(home, 'campaigns')).filter((name) => name.endsWith('-wal'))).toEqual([])

  const again = await launch()
  await expectSampleTable(await again.firstWindow())
  await again.close()
  rmSync(home, { recursive: true, force: true, maxRetries: 5 })
})

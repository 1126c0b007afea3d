import { appendFileSync, cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { electronBinary, fetchElectron } from '@main/hosts/cli/electron-binary'
import { folderOf } from '../../../fixtures'

/** A stand-in for the `electron` package, whose installer runs this code. */
function packageWith(installer: string) {
  const prelude = `const fs = require('fs'), download = require('os').tmpdir() + '/electron.zip'; process.chdir(__dirname);`
  return folderOf({ 'install.js': prelude + installer })
}

beforeEach(() => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '')
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
})

test('the binary is where path.txt says, and is missing until it has been unpacked', () => {
  const unpacked = folderOf({ 'path.txt': 'electron.exe', 'dist/electron.exe': '' })
  expect(electronBinary(unpacked)).toBe(join(unpacked, 'dist/electron.exe'))
  expect(electronBinary(folderOf({ 'path.txt': 'electron.exe' }))).toBeNull()
  expect(electronBinary(folderOf())).toBeNull()
})

/** Starts a download that the test feeds, on a clock that the test turns. Unpacking `path.txt` ends it. */
async function slowDownload() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const electron = packageWith(`
    fs.writeFileSync('where.part', download), fs.renameSync('where.part', 'where')
    setInterval(() => fs.existsSync('path.txt') && process.exit(), 20)`)
  const fetched = fetchElectron(electron)
  // Not `eventually`, which would turn the clock.
  while (!existsSync(join(electron, 'where'))) await setTimeout(20)
  return { electron, fetched, download: readFileSync(join(electron, 'where'), 'utf8') }
}

test('a slow download shows its progress, and is waited for as long as it grows', async () => {
  const { electron, fetched, download } = await slowDownload()
  for (let megabyte = 0; megabyte < 5; megabyte++) {
    appendFileSync(download, Buffer.alloc(2 ** 20))
    vi.advanceTimersByTime(10_000)
  }
  cpSync(folderOf({ electron: '' }), join(electron, 'dist'), { recursive: true })
  cpSync(folderOf({ 'path.txt': 'electron' }), electron, { recursive: true })
  expect(await fetched).toBe(join(electron, 'dist/electron'))
  expect(console.error).toHaveBeenCalledWith(expect.stringMatching(/ 5 MB$/))
})

test('a download that stalls is given up, and leaves nothing behind', async () => {
  const { fetched, download } = await slowDownload()
  appendFileSync(download, 'half')
  vi.advanceTimersByTime(16_000)
  await expect(fetched).rejects.toThrow('stalled')
  expect(existsSync(download)).toBe(false)
})

test('a download that fails says so', async () => {
  await expect(fetchElectron(packageWith('process.exit(1)'))).rejects.toThrow('could not be fetched')
})

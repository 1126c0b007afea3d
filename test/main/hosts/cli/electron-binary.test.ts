import { readFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { electronBinary, fetchElectron } from '@main/hosts/cli/electron-binary'
import { folderOf } from '../fixtures'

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

test('a slow download shows its progress, and is waited for as long as it grows', async () => {
  const electron = packageWith(`
    setInterval(() => fs.appendFileSync(download, Buffer.alloc(100_000)), 50)
    setTimeout(() => {
      fs.mkdirSync('dist'), fs.writeFileSync('dist/electron', ''), fs.writeFileSync('path.txt', 'electron')
      process.exit()
    }, 2500)`)
  expect(await fetchElectron(electron, 2000)).toBe(join(electron, 'dist/electron'))
  expect(console.error).toHaveBeenCalledWith(expect.stringMatching(/\d MB$/))
})

test('a download that stalls is given up, and leaves nothing behind', async () => {
  const electron = packageWith(`
    fs.writeFileSync(download, 'half'), fs.writeFileSync('where', download), setTimeout(() => {}, 60_000)`)
  await expect(fetchElectron(electron, 2000)).rejects.toThrow('stalled')
  expect(existsSync(readFileSync(join(electron, 'where'), 'utf8'))).toBe(false)
})

test('a download that fails says so', async () => {
  await expect(fetchElectron(packageWith('process.exit(1)'))).rejects.toThrow('could not be fetched')
})

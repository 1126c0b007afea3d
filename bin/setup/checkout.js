import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exclusively } from './lock.js'
import { ROOT, step } from './shell.js'

const SOURCES = ['src', 'migrations', 'aliases.ts', 'electron.vite.config.ts', 'package.json', 'package-lock.json']
const BUILT_FROM = join(ROOT, 'out/.built-from')

/** An installed package comes built, and has no sources. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'src'))

/** @param {string} path */
function readJson(path) {
  const file = join(ROOT, path)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
}

function isInstalled({ tools = true } = {}) {
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([path, { optional, dev }]) => path && !optional && (tools || !dev))
    .every(([path, { version }]) => readJson(`${path}/package.json`).version === version)
}

function install() {
  // No package needs its install script, and npm would run node-gyp for better-sqlite3, which ships its binaries.
  // The last two flags undo what `npm install --global` or NODE_ENV=production would hand down.
  const command = 'npm ci --ignore-scripts --no-audit --no-fund --global=false --include=dev'
  step('Installing packages', command, [], { shell: true })
}

/**
 * Folders count too, since removing a file touches only its folder.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(stats?.mtimeMs ?? 0, ...inside)
}

function sourcesStamp() {
  return String(Math.max(...SOURCES.map((source) => lastChange(join(ROOT, source)))))
}

function isBuilt() {
  return existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, 'utf8') === sourcesStamp()
}

function build() {
  const stamp = sourcesStamp()
  rmSync(BUILT_FROM, { force: true })
  const tool = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js')
  step('Building Belay', process.execPath, [tool, 'build', '--logLevel', 'warn'])
  writeFileSync(BUILT_FROM, stamp)
}

/**
 * @param {() => boolean} isDone
 * @param {() => void} work
 */
async function ensure(isDone, work) {
  if (!isDone()) await exclusively(ROOT, () => isDone() || work())
}

export const ensureInstalled = () => ensure(isInstalled, install)
export const ensureBuilt = () => ensure(isBuilt, build)

/** A Belay that is built needs none of the hundreds of tools, so its start does not wait to look at each. */
export async function ensureRunnable() {
  if (isBuilt() && isInstalled({ tools: false })) return
  await ensureInstalled()
  await ensureBuilt()
}

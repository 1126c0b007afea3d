import { spawn, spawnSync } from 'node:child_process'
import { constants } from 'node:os'
import { fileURLToPath } from 'node:url'

/** The folder that holds package.json. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}

/**
 * Runs one step of the set-up. Whatever it prints goes to standard error, so that Belay's own output can be piped.
 * @param {string} doing
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function step(doing, command, args, options) {
  console.error(`${doing}…`)
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) fail(`${doing} failed. ${error ? error.message : 'The reason is above.'}`)
}

/**
 * Lets another program take this one's place: it gets the signals, and its exit code is ours.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<never>}
 */
export function handOver(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    // Windows sends Ctrl+C to the child too, and can only pass a signal on by killing it outright.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal))
  }
  return new Promise(() => {
    child.on('error', (error) => fail(error.message))
    child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code))
  })
}

/** npm passes a signal to its shell, and Debian's shell dies without passing it on. So this stops when that has gone. */
export function followParent() {
  const { pid, ppid } = process
  setInterval(() => process.ppid === ppid || process.kill(pid, 'SIGTERM'), 250).unref()
}

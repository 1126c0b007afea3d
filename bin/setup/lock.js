import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const RETRY_MS = 200

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code

/** @param {string} file */
function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error
  }
  try {
    process.kill(Number(readFileSync(file, 'utf8')), 0)
  } catch (error) {
    // Whoever held it was interrupted.
    if (codeOf(error) === 'ESRCH') rmSync(file, { force: true })
  }
  return false
}

/**
 * Two commands started together must not install or build over each other.
 * @param {string} folder
 * @param {() => void} work
 */
export async function exclusively(folder, work) {
  const file = join(folder, '.setup.lock')
  for (let tries = 0; !take(file); tries++) {
    if (tries === 5) console.error(`Waiting for the other set-up that holds ${file}…`)
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  }
  try {
    work()
  } finally {
    rmSync(file, { force: true })
  }
}

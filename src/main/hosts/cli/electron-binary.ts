import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { refuse } from '@core/refusal'

const STALL_MS = 15_000
const LOOKS_BEFORE_STALL = 30

/** Finds the binary as the `electron` package does. Importing that package would start a download that can hang. */
export function electronBinary(electronPackage: string): string | null {
  const pathFile = join(electronPackage, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage, 'dist'), name)
  return existsSync(binary) ? binary : null
}

function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  } catch {
    // It is not there yet, or the installer moved a file as it was counted.
    return 0
  }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
  else if (text) console.error(text)
}

/**
 * Runs Electron's own installer, which checks what it downloads but says nothing and never gives up. So it gets a
 * temporary folder to itself, and its progress is read from what arrives there and in `dist`.
 */
export async function fetchElectron(electronPackage: string): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'belay-electron-'))
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch }
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], { env, stdio: 'ignore' })
  let seen = 0
  let idleLooks = 0
  showProgress("Fetching Electron's binary…")
  const watch = setInterval(() => {
    const downloaded = bytesIn(scratch)
    const bytes = downloaded + bytesIn(join(electronPackage, 'dist'))
    idleLooks = bytes === seen ? idleLooks + 1 : 0
    seen = bytes
    if (idleLooks >= LOOKS_BEFORE_STALL) installer.kill()
    else if (downloaded && !idleLooks)
      showProgress(`Fetching Electron's binary… ${Math.round(downloaded / 2 ** 20)} MB`)
  }, STALL_MS / LOOKS_BEFORE_STALL)

  const [code] = await once(installer, 'exit')
  clearInterval(watch)
  showProgress('')
  rmSync(scratch, { recursive: true, force: true })
  if (installer.killed) refuse("The download of Electron's binary stalled")
  return (code === 0 && electronBinary(electronPackage)) || refuse("Electron's binary could not be fetched")
}

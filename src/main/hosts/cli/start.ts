import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { refuse, Refusal } from '@core/refusal'
import { WINDOW_READY } from '../window-ready'
import { hasDisplay } from './display'
import { electronBinary, fetchElectron } from './electron-binary'
import { onStop } from './signals'

const ROOT = join(import.meta.dirname, '../..')
const ELECTRON = join(ROOT, 'node_modules/electron')

/** Chromium's last words, less the `[pid:time:FATAL:file]` before them. */
function causeIn(complaints: readonly string[]): string {
  const line = complaints.find((complaint) => complaint.includes('FATAL')) ?? complaints.at(-1) ?? ''
  // Its first sentence is the cause. What follows is often the advice to turn the sandbox off.
  return line.replace(/^\[.*?\] /, '').replace(/\.( .*)?$/, '')
}

/** Resolves to Electron's exit code, and is refused if Electron ends in failure before it has shown a window. */
async function runElectron(binary: string, file: string | undefined): Promise<number> {
  // Some editors' terminals set this, and with it Electron is only Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const electron = spawn(binary, file ? [ROOT, file] : [ROOT], { env, stdio: ['ignore', 'pipe', 'pipe'] })
  const complaints: string[] = []
  let ready = false
  createInterface(electron.stdout).on('line', (line) => (ready ||= line === WINDOW_READY))
  createInterface(electron.stderr).on('line', (line) => (ready ? console.error(line) : line && complaints.push(line)))
  electron.on('error', (error) => complaints.push(error.message))
  const release = onStop(() => electron.kill())

  const code = await new Promise<number | null>((resolve) => electron.on('close', resolve))
  release()
  // A second instance hands its file to the first and exits with 0.
  if (ready || code === 0 || electron.killed) return code ?? 1
  const cause = causeIn(complaints)
  return refuse(`Electron stopped before its window was ready${cause && ` (${cause})`}`)
}

async function runWindow(file: string | undefined): Promise<number> {
  if (!existsSync(ELECTRON)) refuse('The window comes with an installer or a checkout')
  if (!hasDisplay()) refuse('There is no display for a window')
  return runElectron(electronBinary(ELECTRON) ?? (await fetchElectron(ELECTRON)), file)
}

/** Opens the window if it can, and otherwise says why and serves the same app to a browser. */
export async function startCommand(file: string | undefined): Promise<void> {
  try {
    process.exitCode = await runWindow(file)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    console.error(`${error.message}, so Belay runs in the browser.`)
    await (await import('./serve')).serveCommand(file, {})
  }
}

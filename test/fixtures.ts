import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { Service } from '@main/service/service'
import { Library } from '@main/store/library'

export const ROOT = join(import.meta.dirname, '..')

/** A folder that lasts as long as the test, holding these files. Each can be run as a program. */
export function folderOf(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'belay-test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text, { mode: 0o755 })
  }
  return folder
}

export const nodeScript = (code: string) => `#!${process.execPath}\n${code}`

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000 })

/** Starts Node on these arguments, and gathers what it prints. */
export function startNode(args: string[], options: SpawnOptions) {
  const child = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  const output = { stdout: '', stderr: '' }
  child.stdout.on('data', (text) => (output.stdout += text))
  child.stderr.on('data', (text) => (output.stderr += text))
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }))
  onTestFinished(async () => void (child.kill(), await ended))
  return { child, output, ended }
}

export const SAMPLE = { name: 'Sea cliffs', ruleset: 'prowess', sample: true }

export function newService() {
  const service = new Service(new Library(folderOf()))
  onTestFinished(() => service.close())
  return service
}

export async function command(service: Service, command: object) {
  const { key, store } = service.opened!
  const result = await service.call('command', { key, revision: store.head.revision, command })
  if (!result.ok) throw new Error(result.reason)
}

/** The sample campaign, in a file that nothing has open. */
export async function campaignFile() {
  const service = newService()
  await service.call('campaign.create', SAMPLE)
  const { file } = service.opened!
  service.close()
  return file
}

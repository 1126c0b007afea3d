import { randomBytes } from 'node:crypto'
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { EXTENSION } from '@core/library'

const ABANDONED_AFTER_MS = 60 * 60_000
const SCRATCH = /\.[0-9a-f]{8}\.part(-\w+)?$/

export function stemOf(file: string): string {
  return basename(file, EXTENSION)
}

/** Changes whenever a file is written or replaced. */
export function fingerprintOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false })
  return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`
}

/** Where a file is built, beside its place, so that a rename can finish it. */
export function scratchFor(file: string): string {
  return `${file}.${randomBytes(4).toString('hex')}.part`
}

/** Removes what a killed process was building. Anything recent may belong to a living one. */
export function sweepScratch(folder: string): void {
  for (const name of namesIn(folder).filter((found) => SCRATCH.test(found))) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false })
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) rmSync(join(folder, name), { force: true })
  }
}

/** A rename survives a power cut only once its folder is flushed. Windows has no such call. */
export function moveDurably(from: string, to: string): void {
  renameSync(from, to)
  if (process.platform === 'win32') return
  const folder = openSync(dirname(to), 'r')
  try {
    fsyncSync(folder)
  } finally {
    closeSync(folder)
  }
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : []
}

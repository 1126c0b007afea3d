import { randomBytes } from 'node:crypto'
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'

export const EXTENSION = '.belay'

/** Where a file is built, beside its place, so that a rename can finish it. */
export function scratchFor(file: string): string {
  return `${file}.${randomBytes(4).toString('hex')}.part`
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

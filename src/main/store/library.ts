import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import envPaths from 'env-paths'
import { EXTENSION } from './files'

export interface Shelved {
  readonly file: string
  readonly name: string
}

export function defaultHome(): string {
  return process.env.BELAY_HOME || envPaths('belay', { suffix: '' }).data
}

/** The folder of campaigns, and which of them was open last. */
export class Library {
  private readonly folder: string
  private readonly bookmark: string

  constructor(readonly home: string) {
    this.folder = join(home, 'campaigns')
    this.bookmark = join(home, 'last-opened')
    mkdirSync(this.folder, { recursive: true })
  }

  list(): Shelved[] {
    const names = readdirSync(this.folder).filter((name) => name.endsWith(EXTENSION))
    return names.map((name) => ({ file: join(this.folder, name), name: basename(name, EXTENSION) }))
  }

  /** A path that is free, and safe on every platform whatever the name holds. */
  fileFor(name: string): string {
    const stem =
      name
        .replace(/[^\p{L}\p{N} _-]+/gu, '')
        .trim()
        .slice(0, 60) || 'Campaign'
    for (let copy = 1; ; copy++) {
      const file = join(this.folder, `${stem}${copy > 1 ? ` ${copy}` : ''}${EXTENSION}`)
      if (!existsSync(file)) return file
    }
  }

  get lastOpened(): string | null {
    return existsSync(this.bookmark) ? readFileSync(this.bookmark, 'utf8') : null
  }

  set lastOpened(file: string) {
    writeFileSync(this.bookmark, file)
  }
}

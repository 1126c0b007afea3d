import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import envPaths from 'env-paths'
import type { Put } from '@core/campaign/records'
import { EXTENSION, safeStem, type Shelved } from '@core/library'
import type { NewEntry } from '@core/log/event'
import { refuse } from '@core/refusal'
import { Backups } from './backups'
import { Bookmarks } from './bookmarks'
import { createCampaignFile, openCampaignFile } from './campaign-file'
import type { CampaignStore } from './campaign-store'
import { moveDatabase, refuseInUse } from './database'
import { fingerprintOf, moveDurably, namesIn, scratchFor, stemOf, sweepScratch } from './files'
import { holdingsIn } from './holdings'
import { MIGRATIONS } from './migrations'
import { VerifiedCopy } from './verified-copy'

const MOST_OUTSIDE = 10

export function defaultHome(): string {
  return process.env.BELAY_HOME || envPaths('belay', { suffix: '' }).data
}

function campaignsIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => (name.endsWith(EXTENSION) ? join(folder, name) : []))
}

/** Belay's folder: the campaigns, their backups and the deleted ones. */
export class Library {
  private readonly folders: Readonly<Record<'campaigns' | 'backups' | 'deleted', string>>
  private readonly bookmarks: Bookmarks

  constructor(
    readonly home: string,
    private readonly migrations = MIGRATIONS,
  ) {
    const [campaigns, backups, deleted] = [
      resolve(home, 'campaigns'),
      resolve(home, 'backups'),
      resolve(home, 'deleted'),
    ]
    this.folders = { campaigns, backups, deleted }
    this.bookmarks = new Bookmarks(resolve(home, 'bookmarks.json'))
  }

  get files(): string[] {
    return [...campaignsIn(this.folders.campaigns), ...this.bookmarks.read().outside]
  }

  get deletedFiles(): string[] {
    return campaignsIn(this.folders.deleted)
  }

  get lastOpened(): string | null {
    return this.bookmarks.read().lastOpened
  }

  describe(file: string): Shelved {
    const holds = holdingsIn(file)
    const touchedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? null
    return { file, name: holds?.name ?? stemOf(file), holds, touchedAt, outside: this.isOutside(file) }
  }

  /** The one name that a file goes by, however it was reached. */
  locate(path: string): string {
    if (!existsSync(path)) return resolve(path)
    const real = realpathSync(path)
    const own = join(this.folders.campaigns, basename(real))
    return existsSync(own) && realpathSync(own) === real ? own : real
  }

  backupsOf(file: string): Backups {
    const place = this.isOutside(file) ? ` (${createHash('sha256').update(file).digest('hex').slice(0, 8)})` : ''
    return new Backups(file, join(this.folders.backups, stemOf(file) + place))
  }

  create(name: string, puts: readonly Put[], entries: Iterable<NewEntry>): string {
    const file = this.freePlace(name)
    createCampaignFile(file, puts, entries)
    this.noteClosed(file)
    return file
  }

  open(file: string): CampaignStore {
    const unchanged = this.bookmarks.read().closedAs[file] === fingerprintOf(file)
    const backUp = (): unknown => this.backupsOf(file).takeNow('migration')
    return openCampaignFile(file, { unchanged, backUp, migrations: this.migrations })
  }

  noteOpened(file: string): void {
    this.bookmarks.amend(({ outside }) => ({
      lastOpened: file,
      outside: this.isOutside(file) ? [...new Set([file, ...outside])].slice(0, MOST_OUTSIDE) : outside,
    }))
  }

  /** Vouches for the file as it now is, which spares the next opening a check of every page. */
  noteClosed(file: string): void {
    this.bookmarks.amend(({ closedAs }) => {
      const present = Object.entries(closedAs).filter(([other]) => existsSync(other))
      return { closedAs: { ...Object.fromEntries(present), [file]: fingerprintOf(file) } }
    })
  }

  /** Sets a closed campaign aside. A file from outside only leaves the list. */
  delete(file: string): void {
    if (!this.isOutside(file)) moveDatabase(file, this.freePlace(stemOf(file), 'deleted'))
    this.bookmarks.amend(({ lastOpened, outside }) => ({
      lastOpened: lastOpened === file ? null : lastOpened,
      outside: outside.filter((other) => other !== file),
    }))
  }

  bringBack(deleted: string): void {
    if (!this.deletedFiles.includes(deleted)) refuse('That campaign is no longer among the deleted ones.')
    const before = join(this.folders.campaigns, basename(deleted))
    moveDatabase(deleted, existsSync(before) ? this.freePlace(stemOf(deleted)) : before)
  }

  /**
   * Puts a backup in the place of a closed campaign, whose state becomes a backup in its turn. A file that cannot be
   * read is left as it is, and the backup becomes a new campaign. Returns the file to open.
   */
  restore(file: string, id: string): string {
    const backups = this.backupsOf(file)
    const backup = backups.pathOf(id)
    if (!holdingsIn(backup, { thorough: true })) refuse('That backup cannot be restored: it is damaged, or too new.')
    const inPlace = holdingsIn(file, { thorough: true }) !== null
    const target = inPlace ? file : this.freePlace(stemOf(file))
    const scratch = scratchFor(target)
    try {
      new VerifiedCopy(backup, scratch).wait()
      if (inPlace) {
        refuseInUse(file)
        backups.takeNow('restore')
        // Another process may have opened it while that took its time.
        refuseInUse(file)
      }
      moveDurably(scratch, target)
      return target
    } finally {
      rmSync(scratch, { force: true })
    }
  }

  private isOutside(file: string): boolean {
    return !Object.values(this.folders).includes(dirname(file))
  }

  /** A new campaign never takes the file name of a deleted one, or the backups that go with a name. */
  private freePlace(name: string, shelf: 'campaigns' | 'deleted' = 'campaigns'): string {
    const { backups, deleted, [shelf]: folder } = this.folders
    mkdirSync(folder, { recursive: true })
    sweepScratch(folder)
    for (let copy = 1; ; copy++) {
      const stem = (shelf === 'deleted' ? name : safeStem(name)) + (copy > 1 ? ` ${copy}` : '')
      const file = join(folder, stem + EXTENSION)
      const claims = shelf === 'deleted' ? [] : [join(deleted, stem + EXTENSION), join(backups, stem), `${file}-wal`]
      if (![file, ...claims].some(existsSync)) return file
    }
  }
}

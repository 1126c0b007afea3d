import { existsSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { refuse } from '@core/refusal'
import { BadFile, damaged, inPlainWords, orDamaged } from './faults'
import { moveDurably } from './files'
import { APPLICATION_ID, formatOf } from './migrations'

export type Db = Database.Database

/** Long enough for another process's commit, and short enough that a stuck one gets an answer. */
const WAIT_FOR_LOCK_MS = 2000

/** In KiB. The present state is in memory already, so SQLite's own cache can be small. */
const CACHE_SIZE = 4096

/** A connection whose commits survive a power cut, which with the library's defaults they may not. */
export function connect(file: string, options: Database.Options = { fileMustExist: true }): Db {
  const db = new Database(file, { timeout: WAIT_FOR_LOCK_MS, ...options })
  return closingOnError(db, () =>
    db.exec(`PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -${CACHE_SIZE}`),
  )
}

export function closingOnError<Value>(db: Db, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    db.close()
    throw error
  }
}

/** Whether the file is open, or was when its process died. Such a file is not whole without its `-wal`. */
function hasWal(file: string): boolean {
  return existsSync(`${file}-wal`)
}

/** Sees a campaign file as it is at this moment, and changes no byte of it whatever it turns out to be. */
export function connectToRead(file: string): Db {
  if (!existsSync(file)) throw new BadFile('The file is not there. It may have been moved, or its disk unplugged.')
  return inPlainWords(() => {
    // On closing, a writer would fold a `-wal` into the file, and a reader would leave a new one behind.
    const db = new Database(file, { fileMustExist: true, readonly: hasWal(file), timeout: WAIT_FOR_LOCK_MS })
    return closingOnError(db, () => {
      if (db.pragma('page_count', { simple: true }) === 0) throw damaged('it is empty')
      if (db.exec('BEGIN').pragma('application_id', { simple: true }) !== APPLICATION_ID)
        throw new BadFile('The file is another program’s database, not a Belay campaign.')
      return db
    })
  })
}

export function inspect<Value>(file: string, read: (db: Db) => Value): Value {
  const db = connectToRead(file)
  try {
    return inPlainWords(() => orDamaged(() => read(db)))
  } finally {
    db.close()
  }
}

/** Returns the file's format. */
export function refuseNewer(db: Db, known: number): number {
  const format = formatOf(db)
  if (format <= known) return format
  throw new BadFile(`The file is from a newer Belay (format ${format}; this one reads up to ${known}). Update Belay.`)
}

/** Reads every page. The full check also holds each index against its table. */
export function refuseDamaged(db: Db, check: 'quick_check' | 'integrity_check' = 'quick_check'): void {
  const verdict = db.pragma(`${check}(1)`, { simple: true }) as string
  if (verdict !== 'ok') throw damaged(verdict.split('\n').at(-1) ?? verdict)
}

/** Leaves one file, which can be read even where nothing can be written. */
export function disconnect(db: Db): void {
  try {
    db.pragma('busy_timeout = 0')
    db.pragma('journal_mode = DELETE')
  } catch {
    // Another process has it open, or the disk is full. The `-wal` holds every commit until the next close.
  }
  db.close()
}

/** Before a file is moved or replaced. What a dead process left in the `-wal` is folded in; a live one's stays. */
export function refuseInUse(file: string): void {
  if (hasWal(file)) inPlainWords(() => disconnect(connect(file)))
  if (hasWal(file)) refuse('That campaign is open in another Belay. Close it there first.')
}

/** A damaged file cannot take its `-wal` in, so the two move together, for whoever tries to mend it. */
export function moveDatabase(from: string, to: string): void {
  try {
    refuseInUse(from)
  } catch (error) {
    if (!(error instanceof BadFile)) throw error
  }
  if (hasWal(from)) moveDurably(`${from}-wal`, `${to}-wal`)
  moveDurably(from, to)
  rmSync(`${from}-shm`, { force: true })
}

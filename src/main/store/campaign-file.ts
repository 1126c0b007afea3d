import { existsSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Put } from '@core/campaign/records'
import type { NewEntry } from '@core/log/event'
import { refuse } from '@core/refusal'
import { CampaignStore } from './campaign-store'
import { closingOnError, connect, connectToRead, inspect, refuseDamaged, refuseNewer } from './database'
import { inPlainWords, orDamaged } from './faults'
import { moveDurably, scratchFor } from './files'
import { migrate, MIGRATIONS } from './migrations'

/** The file appears whole or not at all. `entries` is read once, as it is written; if it throws, nothing is left. */
export function createCampaignFile(file: string, puts: readonly Put[], entries: Iterable<NewEntry> = []): void {
  if (existsSync(file)) refuse(`${file} already exists.`)
  if (!existsSync(dirname(file))) refuse(`There is no folder ${dirname(file)}.`)
  const scratch = scratchFor(file)
  inPlainWords(() => {
    const db = connect(scratch, {})
    try {
      db.pragma('journal_mode = MEMORY')
      migrate(db, MIGRATIONS)
      CampaignStore.fill(db, puts, entries)
      db.close()
      moveDurably(scratch, file)
    } finally {
      db.close()
      rmSync(scratch, { force: true })
    }
  })
}

export interface Opening {
  /** The file is as Belay last closed it, so its pages need not all be read first. */
  readonly unchanged?: boolean
  /** Makes the backup without which no file is migrated. */
  readonly backUp?: () => void
  readonly migrations?: readonly string[]
}

function noBackup(): never {
  refuse('The file is from an older Belay. Open it in the window once, to bring it up to date.')
}

/** Never creates the file, and writes nothing to one that it refuses. */
export function openCampaignFile(file: string, opening: Opening = {}): CampaignStore {
  const { unchanged = false, backUp = noBackup, migrations = MIGRATIONS } = opening
  const format = inspect(file, (db) => {
    const found = refuseNewer(db, migrations.length)
    if (!unchanged) refuseDamaged(db)
    return found
  })
  return inPlainWords(() => {
    if (format < migrations.length) backUp()
    const db = connect(file)
    return closingOnError(db, () => {
      if (format < migrations.length) migrate(db, migrations)
      const store = orDamaged(() => new CampaignStore(db))
      // The `-wal` and its lock, by which another process knows that the file is open, come only with the next read.
      db.exec('PRAGMA journal_mode = WAL; PRAGMA user_version')
      return store
    })
  })
}

/** For reading alone, so the file may be read-only, or open in a window that plays on. */
export async function readCampaignFile(file: string, read: (store: CampaignStore) => Promise<void>): Promise<void> {
  const db = connectToRead(file)
  try {
    const store = inPlainWords(() => {
      if (refuseNewer(db, MIGRATIONS.length) < MIGRATIONS.length) noBackup()
      refuseDamaged(db)
      return orDamaged(() => new CampaignStore(db))
    })
    await read(store)
  } finally {
    db.close()
  }
}

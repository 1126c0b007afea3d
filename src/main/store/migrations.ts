import { refuse } from '@core/refusal'
import campaign from '../../../migrations/001-campaign.sql?raw'
import type { Db } from './database'
import { asRefusal } from './faults'

/** "BLAY", in the file's header. */
export const APPLICATION_ID = 0x424c4159

/** A file's format is the number of these that it has been through. */
export const MIGRATIONS: readonly string[] = [campaign]

export function formatOf(db: Db): number {
  return db.pragma('user_version', { simple: true }) as number
}

/** All of the way or not at all. */
export function migrate(db: Db, migrations: readonly string[]): void {
  // Rebuilding a table breaks its references for a moment, so they are checked once, at the end.
  db.pragma('foreign_keys = OFF')
  const upgrade = db.transaction(() => {
    const pending = migrations.slice(formatOf(db))
    for (const migration of pending) db.exec(migration)
    if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error('it would have broken a reference')
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${formatOf(db) + pending.length}`)
  })
  try {
    upgrade.immediate()
  } catch (error) {
    throw asRefusal(error) ?? refuse(`The file could not be brought up to date (${(error as Error).message}).`)
  } finally {
    db.pragma('foreign_keys = ON')
  }
}

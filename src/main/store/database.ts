import Database from 'better-sqlite3'
import campaign from '../../../migrations/001-campaign.sql?raw'

export type Db = Database.Database

/** "BLAY", in the file's header. */
const APPLICATION_ID = 0x424c4159

const MIGRATIONS: readonly string[] = [campaign]

export function openDatabase(file: string): Db {
  const db = new Database(file)
  db.pragma('journal_mode = WAL')
  // The library's default for WAL can lose the last commits in a power cut.
  db.pragma('synchronous = FULL')
  db.pragma('fullfsync = ON')
  db.pragma('foreign_keys = ON')
  const version = db.pragma('user_version', { simple: true }) as number
  if (version < MIGRATIONS.length) {
    db.transaction(() => {
      for (const migration of MIGRATIONS.slice(version)) db.exec(migration)
      db.pragma(`application_id = ${APPLICATION_ID}`)
      db.pragma(`user_version = ${MIGRATIONS.length}`)
    }).immediate()
  }
  return db
}

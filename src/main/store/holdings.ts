import type { Holdings } from '@core/library'
import { Refusal } from '@core/refusal'
import { inspect, refuseDamaged, refuseNewer, type Db } from './database'
import { damaged } from './faults'
import { MIGRATIONS } from './migrations'
import { RecordTables } from './record-tables'

/** Reads files as they lie, so it has to work on every released format. */
export function holdingsOf(db: Db): Holdings {
  const select = db.prepare<[], Omit<Holdings, 'scenes'>>(
    `SELECT name, ruleset, revision, log_end AS logEntries,
       (SELECT count(*) FROM characters) AS characters,
       (SELECT label FROM history WHERE history.step = campaign.step) AS lastStep
     FROM campaign`,
  )
  const campaign = select.get()
  if (!campaign) throw damaged('it has no campaign in it')
  return { ...campaign, scenes: db.prepare<[], string>('SELECT name FROM scenes').pluck().all() }
}

/** Null for a file that this Belay cannot read. Only a `thorough` look finds damage wherever it is. */
export function holdingsIn(file: string, { thorough = false } = {}): Holdings | null {
  try {
    return inspect(file, (db) => {
      const format = refuseNewer(db, MIGRATIONS.length)
      if (thorough) refuseDamaged(db)
      if (thorough && format === MIGRATIONS.length) new RecordTables(db).readAll()
      return holdingsOf(db)
    })
  } catch (error) {
    if (error instanceof Refusal) return null
    throw error
  }
}

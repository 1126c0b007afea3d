import { Campaign } from '@core/campaign/campaign'
import { faultsOf } from '@core/campaign/faults'
import { RECORD_SCHEMAS } from '@core/campaign/records'
import { complaint } from '@core/fields'
import { Refusal } from '@core/refusal'
import { inspect, refuseDamaged, refuseNewer, type Db } from './database'
import { MIGRATIONS } from './migrations'
import { RecordTables } from './record-tables'

/** What must hold between tables, each with a query for the rows that break it. */
const INVARIANTS: Readonly<Record<string, string>> = {
  'A reference leads nowhere': `SELECT "table" || ' to ' || parent FROM pragma_foreign_key_check`,
  'The log has lost entries': `
    SELECT log_end || ' expected' FROM campaign WHERE log_end <> (SELECT count(*) FROM log WHERE id <= log_end)`,
  'A log entry cannot be read': `
    SELECT id FROM log WHERE NOT (json_valid(names) AND json_valid(heights) AND json_valid(events))
    UNION ALL SELECT entry_id FROM folded_turns WHERE NOT json_valid(entry)`,
  'A step of history cannot be read': 'SELECT step FROM history WHERE NOT json_valid(changes)',
  'The history and the log disagree': `
    SELECT 'step ' || step FROM campaign JOIN history USING (step) WHERE log_to <> log_end`,
}

function recordFaults(db: Db): Iterable<string> {
  const puts = new RecordTables(db).readAll()
  const malformed = puts.flatMap((put) => {
    const error = put.kind === 'waiting' ? undefined : RECORD_SCHEMAS[put.kind].safeParse(put.value).error
    return error ? `The ${put.kind} record "${put.id}" is wrong: ${complaint(error)}.` : []
  })
  return malformed.length > 0 ? malformed : faultsOf(new Campaign(puts))
}

function* brokenInvariants(db: Db): Iterable<string> {
  for (const [fault, query] of Object.entries(INVARIANTS)) {
    const found = db.prepare<[], string | number>(query).pluck().get()
    if (found !== undefined) yield `${fault} (${found}).`
  }
}

/** Everything that is wrong with a campaign file, which is only read. */
export function faultsIn(file: string): string[] {
  try {
    return inspect(file, (db) => {
      const format = refuseNewer(db, MIGRATIONS.length)
      refuseDamaged(db, 'integrity_check')
      // Records have today's shape only in today's format.
      return format < MIGRATIONS.length ? [] : [...recordFaults(db), ...brokenInvariants(db)]
    })
  } catch (error) {
    if (error instanceof Refusal) return [error.message]
    throw error
  }
}

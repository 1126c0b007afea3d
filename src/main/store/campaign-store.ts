import type { Direction, Head } from '@core/api'
import { Campaign } from '@core/campaign/campaign'
import type { Outcome } from '@core/campaign/execute'
import type { Put } from '@core/campaign/records'
import type { Holdings } from '@core/library'
import type { LoggedEntry, NewEntry } from '@core/log/event'
import { refuse, Refusal } from '@core/refusal'
import { changesOf, putsOf, type Change } from './changes'
import { disconnect, type Db } from './database'
import { damaged } from './faults'
import { holdingsOf } from './holdings'
import { Log } from './log'
import { RecordTables } from './record-tables'

export interface Saved {
  readonly puts: readonly Put[]
  readonly entries: readonly LoggedEntry[]
}

/** Another process has written to the file since this one read it. */
export class OutOfDate extends Refusal {
  constructor() {
    super('The campaign had changed in another window, so nothing was done. It is up to date now.')
  }
}

interface HistoryRow {
  readonly changes: string
  readonly logFrom: number
  readonly logTo: number
}

/** Redo announces no more of a step's entries than a screen of log can hold. */
const MOST_ANNOUNCED = 200

/** One open campaign file, and its present state in memory. Memory changes only after a commit has succeeded. */
export class CampaignStore {
  campaign!: Campaign
  head!: Head
  readonly log: Log
  private readonly tables: RecordTables
  private readonly sql
  private readonly transaction

  constructor(readonly db: Db) {
    this.log = new Log(db)
    this.tables = new RecordTables(db)
    this.sql = {
      head: db.prepare<[], Omit<Head, Direction>>('SELECT revision, step, log_end AS logEnd FROM campaign'),
      advance: db.prepare('UPDATE campaign SET revision = revision + 1, step = ?, log_end = ? WHERE revision = ?'),
      label: db.prepare<[number], string>('SELECT label FROM history WHERE step = ?').pluck(),
      step: db.prepare<[number], HistoryRow>(
        'SELECT changes, log_from AS logFrom, log_to AS logTo FROM history WHERE step = ?',
      ),
      record: db.prepare('INSERT INTO history VALUES (?, ?, ?, ?, ?)'),
      forget: db.prepare('DELETE FROM history WHERE step > ?'),
    }
    this.transaction = db.transaction((work: () => readonly LoggedEntry[]) => work())
    this.catchUp()
  }

  /** Fills a new file. That is where history starts, so it cannot be undone. */
  static fill(db: Db, puts: readonly Put[], entries: Iterable<NewEntry>): void {
    const tables = new RecordTables(db)
    const log = new Log(db)
    db.transaction(() => {
      for (const put of puts) tables.write(put)
      let end = 0
      for (const entry of entries) end += log.append([entry], end).length
      while (log.index(end));
      db.prepare('UPDATE campaign SET log_end = ?').run(end)
    })()
  }

  /** Reads the file, unless memory already holds what it does. */
  catchUp(): void {
    this.db.transaction(() => {
      const head = this.sql.head.get()
      if (!head) throw damaged('it has no campaign in it')
      if (head.revision === this.head?.revision) return
      this.campaign = new Campaign(this.tables.readAll())
      this.head = this.labelled(head)
    })()
  }

  get holdings(): Holdings {
    return holdingsOf(this.db)
  }

  private labelled(head: Omit<Head, Direction>): Head {
    return { ...head, undo: this.sql.label.get(head.step) ?? null, redo: this.sql.label.get(head.step + 1) ?? null }
  }

  /** One transaction: the revision check, the records, and whatever `also` writes. */
  private commit(puts: readonly Put[], step: number, logEnd: number, also: () => readonly LoggedEntry[]): Saved {
    const entries = this.transaction.immediate(() => {
      if (this.sql.advance.run(step, logEnd, this.head.revision).changes === 0) throw new OutOfDate()
      for (const put of puts) this.tables.write(put)
      return also()
    })
    this.campaign.apply(puts)
    return { puts, entries }
  }

  save({ label, puts, entries }: Outcome): Saved {
    const { revision, step, logEnd, redo } = this.head
    const changes = changesOf(this.campaign, puts)
    if (changes.length === 0 && entries.length === 0) {
      for (const put of puts) this.tables.write(put)
      this.campaign.apply(puts)
      return { puts, entries: [] }
    }
    const head = { revision: revision + 1, step: step + 1, logEnd: logEnd + entries.length, undo: label, redo: null }
    const saved = this.commit(puts, head.step, head.logEnd, () => {
      if (redo !== null) {
        this.sql.forget.run(step)
        this.log.truncate(logEnd)
      }
      this.sql.record.run(head.step, label, JSON.stringify(changes), logEnd, head.logEnd)
      return this.log.append(entries, logEnd)
    })
    this.head = head
    return saved
  }

  travel(direction: Direction): Saved {
    const back = direction === 'undo'
    const step = this.head.step + (back ? -1 : 1)
    const row = this.sql.step.get(back ? this.head.step : step) ?? refuse(`There is nothing to ${direction}.`)
    const puts = putsOf(this.campaign, JSON.parse(row.changes) as Change[], direction)
    const logEnd = back ? row.logFrom : row.logTo
    const saved = this.commit(puts, step, logEnd, () =>
      back ? [] : this.log.between(Math.max(row.logFrom, logEnd - MOST_ANNOUNCED), logEnd, MOST_ANNOUNCED),
    )
    this.head = this.labelled({ revision: this.head.revision + 1, step, logEnd })
    return saved
  }

  close(): void {
    disconnect(this.db)
  }
}

import type { Entry, LoggedEntry, NewEntry } from '@core/log/event'
import { narrate } from '@core/log/narrate'
import { tagsOf, type LogQuery } from '@core/log/query'
import { Columns, type Cell } from './columns'
import type { Db } from './database'
import { orDamaged } from './faults'

const COLUMNS = new Columns({
  id: 'plain',
  sceneId: 'plain',
  sessionId: 'plain',
  ruleset: 'plain',
  round: 'plain',
  clock: 'plain',
  names: 'json',
  heights: 'json',
  secret: 'flag',
  folded: 'plain',
  events: 'json',
})
const SELECT = `SELECT ${COLUMNS.names.join()} FROM log`

/** One token for each filter, whatever characters an id holds. No word starts with its private-use character. */
function token(tag: string): string {
  return `\uE000${Buffer.from(tag).toString('hex')}`
}

/** The index and the GM's query are cut into words alike, so SQLite never sees punctuation in either. */
function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
  return [...new Set(plain.match(/[\p{L}\p{N}\p{M}]+|\p{Extended_Pictographic}/gu))]
}

/** The GM's words are quoted, so none of them is query syntax. Each may be the start of a word. */
function matchFor(query: LogQuery): string {
  const words = wordsIn(query.text).map((word) => `"${word}"*`)
  const tags = [
    query.sceneId && `scene:${query.sceneId}`,
    query.sessionId && `session:${query.sessionId}`,
    query.who && `who:${query.who}`,
    query.topic && `topic:${query.topic}`,
  ]
  return [...words, ...tags.flatMap((tag) => (tag ? `"${token(tag)}"` : []))].join(' AND ')
}

/** The log's tables. `end` is its last entry: any after that have been undone. */
export class Log {
  private readonly insert

  constructor(private readonly db: Db) {
    this.insert = db.prepare(
      `INSERT INTO log (${COLUMNS.names.join()}) VALUES (${COLUMNS.names.map(() => '?').join()})`,
    )
  }

  append(entries: Iterable<NewEntry>, end: number): LoggedEntry[] {
    const logged: LoggedEntry[] = []
    for (const { turns = [], ...entry } of entries) {
      const row = { ...entry, id: end + logged.length + 1, folded: turns.length }
      this.insert.run(COLUMNS.toCells(row))
      if (turns.length > 0) {
        const fold = this.db.prepare('INSERT INTO folded_turns VALUES (?, ?, ?)')
        for (const [position, turn] of turns.entries()) fold.run(row.id, position, JSON.stringify(turn))
      }
      logged.push(row)
    }
    return logged
  }

  truncate(end: number): void {
    this.db.prepare('DELETE FROM log WHERE id > ?').run(end)
    this.db.prepare('DELETE FROM folded_turns WHERE entry_id > ?').run(end)
    this.db.prepare('DELETE FROM log_search WHERE rowid > ?').run(BigInt(end))
  }

  private select(clauses: string, ...values: (Cell | bigint)[]): LoggedEntry[] {
    const rows = this.db
      .prepare<unknown[], Cell[]>(`${SELECT} ${clauses}`)
      .raw()
      .all(...values)
    return orDamaged(() => COLUMNS.fromRows(rows) as unknown as LoggedEntry[])
  }

  /** Oldest first. */
  between(after: number, upTo: number, limit: number): LoggedEntry[] {
    return this.select('WHERE id > ? AND id <= ? ORDER BY id LIMIT ?', after, upTo, limit)
  }

  /** Newest first, unless the query asks for what comes `after` an entry. */
  page(query: LogQuery, end: number): LoggedEntry[] {
    const { sceneId, limit, before, after } = query
    // A number is bound as a float, and the search index would then read past the range instead of seeking to it.
    const range = [after ?? 0, Math.min(end, (before ?? Infinity) - 1)].map(BigInt)
    const order = after === null ? 'DESC' : 'ASC'
    if (matchFor({ ...query, sceneId: null }) === '') {
      const scene = sceneId === null ? [] : [sceneId]
      const clauses = `WHERE ${sceneId === null ? '' : 'scene_id = ? AND'} id > ? AND id <= ? ORDER BY id ${order} LIMIT ?`
      return this.select(clauses, ...scene, ...range, limit)
    }
    while (this.index(end));
    const found = `SELECT rowid FROM log_search WHERE log_search MATCH ? AND rowid > ? AND rowid <= ? ORDER BY rowid ${order} LIMIT ?`
    return this.select(`WHERE id IN (${found}) ORDER BY id ${order}`, matchFor(query), ...range, limit)
  }

  foldedTurns(entryId: number): Entry[] {
    const select = this.db.prepare<[number], string>(
      'SELECT entry FROM folded_turns WHERE entry_id = ? ORDER BY position',
    )
    return select
      .pluck()
      .all(entryId)
      .map((entry) => JSON.parse(entry) as Entry)
  }

  /** Adds some of the entries that search does not know yet. Returns whether there were any. */
  index(end: number, most = 200): boolean {
    const last = this.db.prepare<[], number>('SELECT rowid FROM log_search ORDER BY rowid DESC LIMIT 1').pluck()
    if ((last.get() ?? 0) >= end) return false
    const insert = this.db.prepare('INSERT INTO log_search (rowid, words) VALUES (?, ?)')
    const addSome = this.db.transaction(() => {
      const entries = this.between(last.get() ?? 0, end, most)
      for (const entry of entries) {
        const text = narrate(entry, 'feet').map((line) => `${line.text} ${line.working ?? ''}`)
        insert.run(entry.id, [...wordsIn(text.join(' ')), ...tagsOf(entry).map(token)].join(' '))
      }
      return entries.length > 0
    })
    return addSome.immediate()
  }
}

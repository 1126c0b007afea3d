import type { Entry, LoggedEntry, NewEntry } from '../log/event'
import { logQuerySchema, type LogQuery } from '../log/query'

/** The log as an export reads it: from the store on the command line, and over the bridge in the window. */
export interface LogSource {
  page(query: LogQuery): Promise<readonly LoggedEntry[]>
  foldedTurns(entryId: number): Promise<readonly Entry[]>
}

/** With neither, it is the whole log. */
export type LogScope = Partial<Pick<LogQuery, 'sceneId' | 'sessionId'>>

const PAGE = 1000

/** Oldest first, a page at a time so that memory does not grow with the log, each entry with its folded turns. */
export async function* pagesOf(source: LogSource, scope: LogScope = {}): AsyncGenerator<readonly NewEntry[]> {
  let after = 0
  for (;;) {
    const entries: NewEntry[] = []
    for (const { id, folded, ...entry } of await source.page(logQuerySchema.parse({ ...scope, after, limit: PAGE }))) {
      entries.push(folded > 0 ? { ...entry, turns: await source.foldedTurns(id) } : entry)
      after = id
    }
    if (entries.length === 0) return
    yield entries
  }
}

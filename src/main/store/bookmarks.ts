import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'

const marksSchema = z.object({
  lastOpened: z.string().nullable().default(null),
  /** Files from outside the library, most recent first. */
  outside: z.array(z.string()).default([]),
  /** Each file's size and time when Belay last closed it. */
  closedAs: z.record(z.string(), z.string()).default({}),
})
type Marks = Readonly<z.infer<typeof marksSchema>>

/** What the library remembers between runs. None of it is worth stopping a game for, so failures are let pass. */
export class Bookmarks {
  constructor(private readonly file: string) {}

  read(): Marks {
    try {
      return marksSchema.parse(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      return marksSchema.parse({})
    }
  }

  amend(change: (marks: Marks) => Partial<Marks>): void {
    const marks = this.read()
    try {
      mkdirSync(dirname(this.file), { recursive: true })
      writeFileSync(`${this.file}.new`, JSON.stringify({ ...marks, ...change(marks) }))
      renameSync(`${this.file}.new`, this.file)
    } catch {
      // The old bookmarks stand.
    }
  }
}

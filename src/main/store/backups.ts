import { mkdirSync, statSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { EXTENSION, OCCASIONS, type Backup, type Occasion } from '@core/library'
import { refuse } from '@core/refusal'
import { moveDurably, namesIn, scratchFor, sweepScratch } from './files'
import { holdingsIn } from './holdings'
import { expired } from './retention'
import { VerifiedCopy } from './verified-copy'

type Listed = Pick<Backup, 'id' | 'takenAt' | 'occasion'>

/** A backup's name is its time in UTC, without the colons that Windows forbids, and its occasion. */
const NAME = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\dT\\d\\d-\\d\\d-\\d\\d\\.\\d{3}Z) (${OCCASIONS.join('|')})\\${EXTENSION}$`,
)

function idFor(takenAt: number, occasion: Occasion): string {
  return `${new Date(takenAt).toISOString().replaceAll(':', '-')} ${occasion}${EXTENSION}`
}

function parseId(id: string): Listed[] {
  const [, time, occasion] = NAME.exec(id) ?? []
  const takenAt = Date.parse(time?.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:') ?? '')
  return Number.isNaN(takenAt) ? [] : [{ id, takenAt, occasion: occasion as Occasion }]
}

const PIECE_BYTES = 4 * 2 ** 20

/** The backups of one campaign file. Each is a campaign file itself, and has its name only once it is verified. */
export class Backups {
  private readonly running = new Set<VerifiedCopy>()

  constructor(
    private readonly file: string,
    readonly folder: string,
  ) {}

  /** Newest first. */
  private get listed(): Listed[] {
    return namesIn(this.folder).sort().reverse().flatMap(parseId)
  }

  private describe(listed: Listed, thorough = false): Backup {
    const path = join(this.folder, listed.id)
    return { ...listed, bytes: statSync(path).size, holds: holdingsIn(path, { thorough }) }
  }

  list(): Backup[] {
    return this.listed.map((listed) => this.describe(listed))
  }

  /** Only a `thorough` search reads each candidate whole. */
  newestGood({ thorough = false } = {}): Backup | null {
    for (const listed of this.listed) {
      const backup = this.describe(listed, thorough)
      if (backup.holds) return backup
    }
    return null
  }

  pathOf(id: string): string {
    return this.listed.some((listed) => listed.id === id) ? join(this.folder, id) : refuse('That backup is gone.')
  }

  /** Play goes on meanwhile. */
  async take(occasion: Occasion): Promise<Backup> {
    const scratch = this.prepare()
    const copy = new VerifiedCopy(this.file, scratch)
    this.running.add(copy)
    await copy.finished().finally(() => this.running.delete(copy))
    const backup = this.shelve(scratch, occasion)
    await Promise.all(expired(this.listed).map(({ id }) => rm(join(this.folder, id), { force: true })))
    return backup
  }

  /** Returns only once the backup is safe, for when the file is about to be rewritten. It expires no other. */
  takeNow(occasion: Occasion): Backup {
    const scratch = this.prepare()
    new VerifiedCopy(this.file, scratch).wait()
    return this.shelve(scratch, occasion)
  }

  cancel(): void {
    for (const copy of this.running) copy.cancel()
  }

  /** A piece of a backup, for a download. It is empty past the end. */
  async read(id: string, offset: number): Promise<Buffer> {
    const handle = await open(this.pathOf(id))
    try {
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(PIECE_BYTES), { position: offset })
      return buffer.subarray(0, bytesRead)
    } finally {
      await handle.close()
    }
  }

  private prepare(): string {
    mkdirSync(this.folder, { recursive: true })
    sweepScratch(this.folder)
    return scratchFor(join(this.folder, 'backup'))
  }

  private shelve(scratch: string, occasion: Occasion): Backup {
    // A clock that was set back must not make the newest backup the first to expire.
    const takenAt = Math.max(Date.now(), (this.listed[0]?.takenAt ?? 0) + 1)
    const id = idFor(takenAt, occasion)
    moveDurably(scratch, join(this.folder, id))
    return this.describe({ id, takenAt, occasion })
  }
}

import { randomUUID } from 'node:crypto'
import type { Announcement, Direction, Snapshot, Update } from '@core/api'
import type { Command } from '@core/campaign/commands'
import { execute } from '@core/campaign/execute'
import { OutOfDate, type CampaignStore, type Saved } from '../store/campaign-store'

export interface Seen {
  readonly key: string
  readonly revision: number
}

/** Search's index catches up once the GM has paused for this long. */
const INDEX_AFTER_MS = 1500

/** The campaign that is being played: each change is checked, worked out by the core, committed and announced. */
export class OpenCampaign {
  readonly key = randomUUID()
  private readonly indexer: NodeJS.Timeout

  constructor(
    readonly file: string,
    readonly store: CampaignStore,
    private readonly announce: (announcement: Announcement) => void,
  ) {
    this.indexer = setTimeout(() => this.index(), INDEX_AFTER_MS).unref()
  }

  get snapshot(): Snapshot {
    this.store.catchUp()
    return { key: this.key, file: this.file, head: this.store.head, puts: this.store.campaign.toPuts() }
  }

  run(seen: Seen, command: Command): Update {
    // Changing the view decides nothing, so it may come from a window that is a turn behind.
    const revision = command.type === 'edit-desk' ? this.store.head.revision : seen.revision
    return this.change({ ...seen, revision }, () => {
      const outcome = execute(this.store.campaign, command)
      return { ...this.store.save(outcome), created: outcome.created }
    })
  }

  travel(seen: Seen, direction: Direction): Update {
    return this.change(seen, () => ({ ...this.store.travel(direction), created: [] }))
  }

  private change({ key, revision }: Seen, save: () => Saved & Pick<Update, 'created'>): Update {
    try {
      if (key !== this.key || revision !== this.store.head.revision) throw new OutOfDate()
      const update = { ...save(), key, from: revision, head: this.store.head }
      this.indexer.refresh()
      this.announce({ type: 'update', update })
      return update
    } catch (error) {
      if (error instanceof OutOfDate) {
        this.store.catchUp()
        this.announce({ type: 'reload' })
      }
      throw error
    }
  }

  private index(): void {
    try {
      if (this.store.log.index(this.store.head.logEnd)) this.indexer.refresh()
    } catch {
      // A full disk is the next command's to report. Search fills the index when it needs it.
    }
  }

  close(): void {
    clearTimeout(this.indexer)
    this.store.close()
  }
}

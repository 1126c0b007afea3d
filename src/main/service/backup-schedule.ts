import { isDeepStrictEqual } from 'node:util'
import type { Occasion } from '@core/library'
import type { Backups } from '../store/backups'
import type { CampaignStore } from '../store/campaign-store'

/** Late enough to leave the first paint alone. */
const AFTER_OPENING_MS = 3000
const EVERY_MS = 15 * 60_000

/** Backs up an open campaign, unless its newest backup already holds what it does. */
export class BackupSchedule {
  private timer: NodeJS.Timeout | null

  constructor(
    readonly backups: Backups,
    private readonly store: CampaignStore,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.timer = this.plan('opening', AFTER_OPENING_MS)
  }

  private plan(occasion: Occasion, delay: number): NodeJS.Timeout {
    return setTimeout(() => void this.backUp(occasion), delay).unref()
  }

  private async backUp(occasion: Occasion): Promise<void> {
    this.timer = this.plan('play', EVERY_MS)
    try {
      if (!isDeepStrictEqual(this.backups.newestGood()?.holds, this.store.holdings)) await this.backups.take(occasion)
    } catch (error) {
      if (!this.stopped) this.onFailure(error)
    }
  }

  private get stopped(): boolean {
    return this.timer === null
  }

  stop(): void {
    if (this.timer) clearTimeout(this.timer)
    this.timer = null
    this.backups.cancel()
  }
}

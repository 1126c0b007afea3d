import type { Announcement, AppState } from '@core/api'
import { Campaign } from '@core/campaign/campaign'
import { execute } from '@core/campaign/execute'
import type { Put } from '@core/campaign/records'
import type { Trouble } from '@core/library'
import type { NewEntry } from '@core/log/event'
import { refuse } from '@core/refusal'
import type { Backups } from '../store/backups'
import { asRefusal, BadFile } from '../store/faults'
import type { Library } from '../store/library'
import { BackupSchedule } from './backup-schedule'
import { OpenCampaign } from './open-campaign'

/** The library as the GM works it: which campaign is open, and what has gone wrong with one. */
export class Campaigns {
  private playing: { readonly campaign: OpenCampaign; readonly schedule: BackupSchedule } | null = null
  private trouble: Trouble | null = null
  /** Files in which damage was met, and which are checked whole when they are next opened. */
  private readonly suspects = new Set<string>()

  constructor(
    private readonly library: Library,
    private readonly announce: (announcement: Announcement) => void,
  ) {}

  get current(): OpenCampaign | null {
    return this.playing?.campaign ?? null
  }

  get state(): AppState {
    const { library, current, trouble } = this
    return {
      campaigns: library.files.map((file) => library.describe(file)),
      deleted: library.deletedFiles.map((file) => library.describe(file)),
      open: current?.snapshot ?? null,
      trouble,
    }
  }

  /** A window may name only the files that it has been shown. */
  known(file: string): string {
    const shown = [...this.library.files, this.current?.file, this.trouble?.file]
    return shown.includes(file) ? file : refuse('That campaign is no longer there.')
  }

  backupsOf(file: string): Backups {
    return this.playing?.campaign.file === file
      ? this.playing.schedule.backups
      : this.library.backupsOf(this.known(file))
  }

  /** If the file will not open, the campaign that was open stays so. */
  open(file: string): void {
    if (file === this.current?.file) return
    try {
      const store = this.library.open(file)
      this.close()
      const schedule = new BackupSchedule(this.library.backupsOf(file), store, (error) =>
        this.report(file, 'could not be backed up', error),
      )
      this.playing = { campaign: new OpenCampaign(file, store, this.announce), schedule }
      this.trouble = null
      this.library.noteOpened(file)
    } catch (error) {
      this.report(file, 'could not be opened, and has been left as it was', error)
      throw error
    }
  }

  add(puts: readonly Put[], entries: Iterable<NewEntry>): void {
    this.open(this.library.create(new Campaign(puts).get('settings').name, puts, entries))
  }

  /** The name is part of the campaign, so changing it is a step that can be undone. */
  rename(file: string, name: string): void {
    const store = file === this.current?.file ? this.current.store : this.library.open(file)
    try {
      store.save(execute(store.campaign, { type: 'edit-settings', change: { name } }))
    } finally {
      if (store !== this.current?.store) store.close()
    }
  }

  delete(file: string): void {
    this.whileClosed(file, () => this.library.delete(file))
    if (this.trouble?.file === file) this.dismissTrouble()
  }

  restore(file: string, id: string): void {
    this.whileClosed(file, () => this.open(this.library.restore(file, id)))
  }

  /** Only once: the window answers a report by reading again, and would meet the damage again. */
  reportDamage(error: unknown): void {
    if (this.current && !this.suspects.has(this.current.file))
      this.report(this.current.file, 'cannot be read in full', error)
  }

  dismissTrouble(): void {
    this.trouble = null
  }

  close(): void {
    if (!this.playing) return
    const { campaign, schedule } = this.playing
    this.playing = null
    schedule.stop()
    campaign.close()
    if (!this.suspects.delete(campaign.file)) this.library.noteClosed(campaign.file)
  }

  private whileClosed(file: string, work: () => void): void {
    if (file !== this.current?.file) return work()
    this.close()
    try {
      work()
    } catch (error) {
      this.open(file)
      throw error
    }
  }

  private report(file: string, what: string, error: unknown): void {
    const refusal = asRefusal(error)
    if (refusal instanceof BadFile) this.suspects.add(file)
    this.trouble = {
      file,
      headline: `“${this.library.describe(file).name}” ${what}.`,
      reason: refusal?.message ?? String(error),
      backup: refusal instanceof BadFile ? this.library.backupsOf(file).newestGood({ thorough: true }) : null,
    }
    this.announce({ type: 'reload' })
  }
}

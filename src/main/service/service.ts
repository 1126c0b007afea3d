import type { z } from 'zod'
import { REQUESTS, type Announcement, type AppState, type Call, type Responses, type Result } from '@core/api'
import { emptyCampaign } from '@core/campaign/campaign'
import type { Put } from '@core/campaign/records'
import type { NewEntry } from '@core/log/event'
import { sampleCampaign } from '@core/campaign/sample'
import { unpackCampaign } from '@core/exports/campaign-json'
import { complaint } from '@core/fields'
import { refuse } from '@core/refusal'
import { asRefusal, BadFile } from '../store/faults'
import type { Library } from '../store/library'
import { Campaigns } from './campaigns'
import type { OpenCampaign } from './open-campaign'
import { newSeed } from './seed'

type Handlers = {
  readonly [C in Call]: (request: z.infer<(typeof REQUESTS)[C]>) => Responses[C] | Promise<Responses[C]>
}

/** The one API that every host serves. */
export class Service {
  private readonly campaigns: Campaigns
  private readonly listeners = new Set<(announcement: Announcement) => void>()

  private readonly handlers: Handlers = {
    state: () => this.campaigns.state,
    'campaign.create': ({ name, ruleset, sample }) => {
      const { puts, entries } = sample
        ? sampleCampaign(name, ruleset, newSeed())
        : { puts: emptyCampaign(name, ruleset, newSeed()), entries: [] }
      return this.addCampaign(puts, entries)
    },
    'campaign.import': (json) => {
      const { puts, entries } = unpackCampaign(json)
      return this.addCampaign(puts, entries)
    },
    'campaign.open': ({ file }) => this.arrange((campaigns) => campaigns.open(campaigns.known(file))),
    'campaign.rename': ({ file, name }) => this.arrange((campaigns) => campaigns.rename(campaigns.known(file), name)),
    'campaign.delete': ({ file }) => this.arrange((campaigns) => campaigns.delete(campaigns.known(file))),
    'campaign.bring-back': ({ file }) => this.arrange(() => this.library.bringBack(file)),
    'trouble.dismiss': () => this.arrange((campaigns) => campaigns.dismissTrouble()),
    'backup.list': ({ file }) => this.campaigns.backupsOf(file).list(),
    'backup.take': ({ file }) => this.campaigns.backupsOf(file).take('copy'),
    'backup.restore': ({ file, id }) => this.arrange((campaigns) => campaigns.restore(campaigns.known(file), id)),
    'backup.read': async ({ file, id, offset }) =>
      (await this.campaigns.backupsOf(file).read(id, offset)).toString('base64'),
    command: ({ command, ...seen }) => this.open.run(seen, command),
    undo: (seen) => this.open.travel(seen, 'undo'),
    redo: (seen) => this.open.travel(seen, 'redo'),
    'log.page': (query) => this.open.store.log.page(query, this.open.store.head.logEnd),
    'log.folded': ({ entryId }) => this.open.store.log.foldedTurns(entryId),
  }

  constructor(private readonly library: Library) {
    this.campaigns = new Campaigns(library, this.announce)
  }

  /** Opens the file that the GM names, or else the one that was open last. If it will not open, the window says why. */
  start(file: string | null = null): void {
    const wanted = file === null ? this.library.lastOpened : this.library.locate(file)
    if (wanted === null) return
    try {
      this.campaigns.open(wanted)
      this.announce({ type: 'reload' })
    } catch (error) {
      console.error(`${wanted}: ${asRefusal(error)?.message ?? String(error)}`)
    }
  }

  /** Adds a campaign to the library, whole or not at all, and switches to it. */
  addCampaign(puts: readonly Put[], entries: Iterable<NewEntry>): AppState {
    return this.arrange((campaigns) => campaigns.add(puts, entries))
  }

  /** The open campaign, for the parts of the main process that only read it. */
  get opened(): OpenCampaign | null {
    return this.campaigns.current
  }

  private get open(): OpenCampaign {
    return this.opened ?? refuse('No campaign is open.')
  }

  /** Even a change that failed may have closed and reopened the campaign, so every window is told. */
  private arrange(change: (campaigns: Campaigns) => void): AppState {
    try {
      change(this.campaigns)
      return this.campaigns.state
    } finally {
      this.announce({ type: 'reload' })
    }
  }

  /** The change is saved by now, so a listener's failure must not pass for the command's. */
  private readonly announce = (announcement: Announcement): void => {
    for (const listener of this.listeners) {
      try {
        listener(announcement)
      } catch (error) {
        console.error(error)
      }
    }
  }

  /** Returns the function that stops listening. */
  listen(listener: (announcement: Announcement) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Nothing that a host passes in is trusted, and nothing is thrown back at it. */
  async call(call: unknown, request: unknown): Promise<Result<unknown>> {
    try {
      if (typeof call !== 'string' || !Object.hasOwn(REQUESTS, call)) refuse('Belay has no such call.')
      const parsed = REQUESTS[call as Call].safeParse(request)
      if (!parsed.success) refuse(complaint(parsed.error))
      const handler = this.handlers[call as Call] as (request: unknown) => unknown
      return { ok: true, value: await handler(parsed.data) }
    } catch (error) {
      const refusal = asRefusal(error)
      // Other files' faults are put into words where they are read, so raw damage is the open campaign's.
      if (refusal instanceof BadFile && refusal !== error) this.campaigns.reportDamage(error)
      if (refusal) return { ok: false, reason: refusal.message }
      console.error(error)
      return { ok: false, reason: `Something went wrong, and nothing was changed: ${String(error)}` }
    }
  }

  close(): void {
    this.campaigns.close()
  }
}

import { randomInt } from 'node:crypto'
import type { z } from 'zod'
import { REQUESTS, type Announcement, type AppState, type Call, type Responses, type Result } from '@core/api'
import { Campaign, emptyCampaign } from '@core/campaign/campaign'
import type { Put } from '@core/campaign/records'
import type { NewEntry } from '@core/log/event'
import { sampleCampaign } from '@core/campaign/sample'
import { complaint } from '@core/fields'
import { refuse, Refusal } from '@core/refusal'
import { createCampaignFile, openCampaignFile } from '../store/campaign-file'
import type { CampaignStore } from '../store/campaign-store'
import type { Library } from '../store/library'
import { OpenCampaign } from './open-campaign'

type Handlers = {
  readonly [C in Call]: (request: z.infer<(typeof REQUESTS)[C]>) => Responses[C] | Promise<Responses[C]>
}

export function newSeed(): number {
  return randomInt(2 ** 31)
}

/** The one API that every host serves. */
export class Service {
  private current: OpenCampaign | null = null
  private readonly listeners = new Set<(announcement: Announcement) => void>()

  private readonly handlers: Handlers = {
    state: () => this.state,
    'campaign.create': ({ name, ruleset, sample }) => {
      const { puts, entries } = sample
        ? sampleCampaign(name, ruleset, newSeed())
        : { puts: emptyCampaign(name, ruleset, newSeed()), entries: [] }
      return this.addCampaign(puts, entries)
    },
    'campaign.open': ({ file }) => {
      if (!this.library.list().some((shelved) => shelved.file === file)) refuse('That campaign is no longer there.')
      return this.openFile(file)
    },
    command: ({ command, ...seen }) => this.open.run(seen, command),
    undo: (seen) => this.open.travel(seen, 'undo'),
    redo: (seen) => this.open.travel(seen, 'redo'),
    'log.page': (query) => this.open.store.log.page(query, this.open.store.head.logEnd),
    'log.folded': ({ entryId }) => this.open.store.log.foldedTurns(entryId),
  }

  constructor(private readonly library: Library) {}

  /** Opens the campaign that the GM names, or else the one that was open last. */
  start(file: string | null = null): void {
    const wanted = file ?? this.library.lastOpened
    if (wanted) this.openFile(wanted)
  }

  /** Adds a campaign to the library, whole or not at all, and switches to it. */
  addCampaign(puts: readonly Put[], entries: Iterable<NewEntry>): AppState {
    const file = this.library.fileFor(new Campaign(puts).get('settings').name)
    createCampaignFile(file, puts, entries)
    return this.openFile(file)
  }

  /** The open campaign, for the parts of the main process that only read it. */
  get opened(): OpenCampaign | null {
    return this.current
  }

  private get open(): OpenCampaign {
    return this.current ?? refuse('No campaign is open.')
  }

  private get state(): AppState {
    return { campaigns: this.library.list(), open: this.current?.snapshot ?? null }
  }

  private openFile(file: string): AppState {
    return this.switchTo(file, openCampaignFile(file))
  }

  private switchTo(file: string, store: CampaignStore): AppState {
    this.current?.close()
    this.current = new OpenCampaign(file, store, this.announce)
    this.library.lastOpened = file
    this.announce({ type: 'reload' })
    return this.state
  }

  private readonly announce = (announcement: Announcement): void => {
    for (const listener of this.listeners) listener(announcement)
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
      if (error instanceof Refusal) return { ok: false, reason: error.message }
      console.error(error)
      return { ok: false, reason: `Something went wrong, and nothing was changed: ${String(error)}` }
    }
  }

  close(): void {
    this.current?.close()
    this.current = null
  }
}

import { z } from 'zod'
import { commandSchema } from './campaign/commands'
import type { Put } from './campaign/records'
import { campaignJsonSchema } from './exports/campaign-json'
import * as field from './fields'
import type { Backup, Shelved, Trouble } from './library'
import type { Entry, LoggedEntry } from './log/event'
import { logQuerySchema } from './log/query'

// The contract between the window and the main process. Both depend on it, and neither on the other.

/** Where a campaign stands in its history. */
export interface Head {
  readonly revision: number
  readonly step: number
  /** The id of the log's last entry. Any that a window holds past it have been undone. */
  readonly logEnd: number
  /** What undo would take back, and what redo would bring back. */
  readonly undo: string | null
  readonly redo: string | null
}

export interface Snapshot {
  /** New each time that a campaign is opened, so that a command meant for one never reaches another. */
  readonly key: string
  readonly file: string
  readonly head: Head
  readonly puts: readonly Put[]
}

export interface Update {
  readonly key: string
  /** The revision that it applies to. */
  readonly from: number
  readonly head: Head
  readonly puts: readonly Put[]
  readonly entries: readonly LoggedEntry[]
  /** The ids that the command gave out. */
  readonly created: readonly string[]
}

export interface AppState {
  readonly campaigns: readonly Shelved[]
  readonly deleted: readonly Shelved[]
  readonly open: Snapshot | null
  readonly trouble: Trouble | null
}

/** What the sender had on screen. */
const seen = { key: field.id, revision: field.tally }

const file = z.string().max(4096)

export const REQUESTS = {
  state: z.object({}),
  'campaign.create': z.object({ name: field.name, ruleset: field.id, sample: z.boolean().default(false) }),
  'campaign.import': campaignJsonSchema,
  'campaign.open': z.object({ file }),
  'campaign.rename': z.object({ file, name: field.name }),
  'campaign.delete': z.object({ file }),
  'campaign.bring-back': z.object({ file }),
  'trouble.dismiss': z.object({}),
  'backup.list': z.object({ file }),
  'backup.take': z.object({ file }),
  'backup.restore': z.object({ file, id: field.id }),
  'backup.read': z.object({ file, id: field.id, offset: z.int().min(0) }),
  command: z.object({ ...seen, command: commandSchema }),
  undo: z.object(seen),
  redo: z.object(seen),
  'log.page': logQuerySchema,
  'log.folded': z.object({ entryId: field.tally }),
}

export interface Responses {
  state: AppState
  'campaign.create': AppState
  'campaign.import': AppState
  'campaign.open': AppState
  'campaign.rename': AppState
  'campaign.delete': AppState
  'campaign.bring-back': AppState
  'trouble.dismiss': AppState
  'backup.list': readonly Backup[]
  'backup.take': Backup
  'backup.restore': AppState
  /** The next piece of the file, in base64. */
  'backup.read': string
  command: Update
  undo: Update
  redo: Update
  'log.page': readonly LoggedEntry[]
  'log.folded': readonly Entry[]
}

export type Call = keyof typeof REQUESTS
export type Request<C extends Call> = z.input<(typeof REQUESTS)[C]>

export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: string }

/** `reload` means that more has changed than an update can say. */
export type Announcement = { readonly type: 'update'; readonly update: Update } | { readonly type: 'reload' }

/** What a host gives the window. */
export interface Bridge {
  call<C extends Call>(call: C, request: Request<C>): Promise<Result<Responses[C]>>
  listen(listener: (announcement: Announcement) => void): void
  /** Opens the second window, which shows only what the players may see. */
  openPlayerView(): void
}

export type Direction = 'undo' | 'redo'

export interface DesktopBridge extends Bridge {
  onEditMenu(listener: (direction: Direction) => void): void
}

/** Electron's IPC channels. A sandboxed preload cannot import a constant, so both ends hold their names to this type. */
export type Channel = 'call' | 'announce' | 'open-player-view' | 'edit-menu' | 'table'

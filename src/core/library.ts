// What the window is told about campaign files and their backups. Times are in milliseconds since 1970.

export const EXTENSION = '.belay'

/** Enough to tell one campaign, or one backup of it, from another. */
export interface Holdings {
  readonly name: string
  readonly ruleset: string
  readonly revision: number
  readonly characters: number
  /** The names of the open scenes. */
  readonly scenes: readonly string[]
  readonly logEntries: number
  /** What undo would take back. */
  readonly lastStep: string | null
}

export interface Shelved {
  readonly file: string
  /** The name inside the campaign, or the file's where that cannot be read. */
  readonly name: string
  readonly holds: Holdings | null
  readonly touchedAt: number | null
  /** It was opened from somewhere other than Belay's own folder. */
  readonly outside: boolean
}

export const OCCASIONS = ['opening', 'play', 'migration', 'restore', 'copy'] as const
export type Occasion = (typeof OCCASIONS)[number]

export interface Backup {
  readonly id: string
  readonly takenAt: number
  readonly occasion: Occasion
  readonly bytes: number
  /** Null if it can no longer be read. */
  readonly holds: Holdings | null
}

/** A campaign that would not open, or could not be backed up. */
export interface Trouble {
  readonly file: string
  readonly headline: string
  readonly reason: string
  /** The newest good backup, where the file itself is at fault. */
  readonly backup: Backup | null
}

/** A file name that is safe on every platform, whatever the campaign is called. */
export function safeStem(name: string): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, '').trim()]
  const stem = letters.slice(0, 50).join('').trim()
  // Windows keeps these for its devices.
  return /^(|con|prn|aux|nul|com\p{N}|lpt\p{N})$/iu.test(stem) ? `Campaign ${stem}`.trim() : stem
}

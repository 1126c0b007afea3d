import { refuse } from '../refusal'
import type { Creature } from './creature'
import { readActors } from './foundry'
import { isPcgen, readPcgen } from './pcgen'
import { layoutOf, matchesOf, readTable, tableOf, type Matches, type Table } from './spreadsheet'
import { readStatBlocks } from './stat-block'

export const MOST_MEGABYTES = 20

/** Asked before a file is read. */
export function refuseOversize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1024 * 1024)
    refuse(`It is over ${MOST_MEGABYTES} MB, which is the most that Belay imports.`)
}

/** What one file or paste holds. */
export interface Reading {
  readonly creatures: readonly Creature[]
  /** Warnings about the whole of it. */
  readonly notes: readonly string[]
  /** A spreadsheet's cells and how its columns were taken. It has no creatures until one column is the name. */
  readonly spreadsheet?: { readonly table: Table; readonly matches: Matches }
}

export function readSpreadsheet(table: Table, matches: Matches = matchesOf(table.headings)): Reading {
  return { ...readTable(table, matches), spreadsheet: { table, matches } }
}

/** Why a reading has nobody in it, or null. */
export function lackIn({ creatures, spreadsheet }: Reading): string | null {
  if (creatures.length > 0) return null
  if (spreadsheet?.matches.includes('name')) return 'It has headings, but nobody is listed under them.'
  return 'It looks like a spreadsheet, but no column is headed "Name".'
}

/** A chat or a wiki wraps what is copied from it in a Markdown fence. */
export function unfenced(text: string): string {
  const whole = text.trim()
  return whole.startsWith('```') && whole.endsWith('\n```') ? whole.slice(whole.indexOf('\n') + 1, -3) : text
}

/** Works out from the text alone what it is, and reads it. Refuses what is none of the formats. */
export function readText(source: string): Reading {
  refuseOversize(source.length)
  const text = unfenced(source.replace(/^\ufeff/, '').replace(/\r{1,2}\n|\r/g, '\n'))
  if (!text.trim()) refuse('It is empty.')
  if (/^\s*(?:\[\s*)?\{/.test(text)) return { creatures: readActors(text), notes: [] }
  if (isPcgen(text)) return { creatures: [readPcgen(text)], notes: [] }

  const layout = layoutOf(text)
  const creatures = layout.named && layout.known > 1 ? [] : readStatBlocks(text)
  if (creatures.length > 0) return { creatures, notes: [] }
  if (layout.named || layout.known > 1 || layout.width > 1) return readSpreadsheet(tableOf(text, layout))
  return refuse(
    'It is not a stat block with hit points, a spreadsheet with a Name column, a PCGen character or a Foundry actor.',
  )
}

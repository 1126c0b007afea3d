import { z } from 'zod'
import * as field from '../fields'
import { inUnits, type Units } from '../units'

/** Where a rule comes from. `printed` is the text's own; an `assumed` one is never passed off as the author's. */
export type Basis = 'printed' | 'reading' | 'base' | 'sourcebook' | 'assumed'

export interface Ruling {
  readonly id: string
  readonly basis: Basis
  readonly title: string
  readonly text: string
}

/** `dc` raises a DC, `modifier` adds to a check. */
export type Unit = 'dc' | 'modifier' | 'feet' | 'rounds' | 'ranks' | 'points' | 'dice' | 'times' | 'count'

export interface Row {
  readonly label: string
  readonly value: number
  /** The GM added it, and wrote its label. */
  readonly added?: true
  /** Where it differs from the table's. */
  readonly unit?: Unit
  readonly note?: string
  /** The ruling that gives its basis, where that differs from the table's. */
  readonly ruling?: string
  /** A switch: the value is an index into these. */
  readonly options?: readonly string[]
  /** The least that makes sense, where the unit's least would not. */
  readonly least?: number
  /** Of the conditions in one group, only the strongest counts. */
  readonly group?: string
  /** Other rulesets' ids for the same thing, so that a route suits them all. */
  readonly also?: readonly string[]
  /** The printed value looks like a slip, and this is what may have been meant. */
  readonly slip?: { readonly value: number; readonly where: 'slope' | 'air'; readonly hint: string }
}

export interface Table {
  readonly title: string
  readonly unit: Unit
  /** The ruling that gives its basis. Without one, it is as printed. */
  readonly ruling?: string
  /** What a GM can add to it: "surface", "liquid", "condition". */
  readonly adds?: string
  readonly rows: Readonly<Record<string, Row>>
}

export type Book = Readonly<Record<string, Table>>

/** A book's numbers alone, as the rules read them: `tables.falls.mostDice`. */
export type TablesOf<B extends Book> = { readonly [T in keyof B]: { readonly [R in keyof B[T]['rows']]: number } }

/** One changed or added row. Only an added row has a label. */
export const houseRuleSchema = z.object({
  table: field.id,
  row: field.id,
  value: z.number(),
  label: field.name.optional(),
})
export type HouseRule = Readonly<z.infer<typeof houseRuleSchema>>

const BOUNDS: Readonly<Record<Unit, readonly [least: number, most: number, whole: boolean]>> = {
  dc: [-50, 200, true],
  modifier: [-100, 100, true],
  feet: [0, 10_000, false],
  rounds: [1, 100_000, true],
  ranks: [0, 100, true],
  points: [0, 100_000, true],
  dice: [0, 100, true],
  times: [0, 1000, false],
  count: [0, 1000, true],
}

export function rowOf(book: Book, table: string, row: string): Row | undefined {
  const rows = Object.hasOwn(book, table) ? book[table]?.rows : undefined
  return rows && Object.hasOwn(rows, row) ? rows[row] : undefined
}

/** The GM's own words stay as they were written. */
export function rowLabel({ label, added }: Row, units: Units): string {
  return added ? label : inUnits(label, units)
}

/** Why this house rule makes no sense for the book, or null if it does. */
export function nonsense(book: Book, { table: tableId, row: rowId, value, label }: HouseRule): string | null {
  const table = Object.hasOwn(book, tableId) ? book[tableId] : undefined
  if (!table) return `These rules have no table "${tableId}".`
  const row = rowOf(book, tableId, rowId)
  if (!row && !(table.adds && label)) return `${table.title} has no row "${rowId}".`
  if (row?.options) return row.options[value] ? null : `Choose one of: ${row.options.join(', ')}.`
  const [floor, most, whole] = BOUNDS[row?.unit ?? table.unit]
  const least = row?.least ?? floor
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return null
  return `Give ${whole ? 'a whole number' : 'a number'} from ${least} to ${most}.`
}

export function amend(book: Book, houseRules: readonly HouseRule[]): Book {
  const amended = { ...book }
  for (const { table: tableId, row: rowId, value, label } of houseRules) {
    const table = amended[tableId]
    if (!table) continue
    const row: Row = { ...(rowOf(book, tableId, rowId) ?? { label: label ?? rowId, added: true }), value }
    amended[tableId] = { ...table, rows: { ...table.rows, [rowId]: row } }
  }
  return amended
}

export function tablesOf<B extends Book>(book: B): TablesOf<B> {
  const valuesOf = ({ rows }: Table): Record<string, number> =>
    Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, row.value]))
  return Object.fromEntries(Object.entries(book).map(([id, table]) => [id, valuesOf(table)])) as TablesOf<B>
}

/** The row with this id, or the one that stands for it here. */
export function findRow(table: Table, id: string): Row | undefined {
  if (Object.hasOwn(table.rows, id)) return table.rows[id]
  return Object.values(table.rows).find((row) => row.also?.includes(id))
}

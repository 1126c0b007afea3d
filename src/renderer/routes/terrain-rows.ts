import { findRow, type Row, type Table } from '@core/rulebook/book'

export interface ListedRow extends Row {
  readonly id: string
}

export function rowsOf(table: Table): ListedRow[] {
  return Object.entries(table.rows).map(([id, row]) => ({ ...row, id }))
}

/** This table's own id for what a route names, perhaps in another ruleset's words. */
export function ownId(table: Table, id: string | null): string | null {
  const row = id === null ? undefined : findRow(table, id)
  return Object.keys(table.rows).find((own) => table.rows[own] === row) ?? null
}

/** Ticks or unticks a condition. One of a group puts out the others, and any that this table lacks are kept. */
export function toggleCondition(table: Table, conditions: readonly string[], id: string): string[] {
  const others = conditions.filter((other) => ownId(table, other) !== id)
  if (others.length < conditions.length) return others
  const group = findRow(table, id)?.group
  return [...others.filter((other) => !group || findRow(table, other)?.group !== group), id]
}

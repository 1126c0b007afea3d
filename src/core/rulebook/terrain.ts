import type { Modifier } from '../dice/modifier'
import type { PartKind } from '../route/route'
import { findRow, type Row, type Table } from './book'
import type { TerrainBook } from './common-book'

/** The tables from which a kind of part takes its DC and its conditions. */
export function terrainTables(book: TerrainBook, kind: PartKind): { surfaces?: Table; conditions?: Table } {
  if (kind === 'ground') return {}
  if (kind === 'water') return { surfaces: book.waters, conditions: book.waterConditions }
  if (kind === 'air') return { surfaces: book.manoeuvres, conditions: book.winds }
  return { surfaces: book.surfaces, conditions: book.climbConditions }
}

export function baseDc(table: Table | undefined, { surface, dc }: { surface: string | null; dc: number }): number {
  return (table && surface !== null ? findRow(table, surface)?.value : undefined) ?? dc
}

/** The conditions that this ruleset knows, with all but the strongest of each group switched off. */
export function conditionModifiers(table: Table | undefined, conditions: readonly string[]): Modifier[] {
  if (!table || conditions.length === 0) return []
  const rows = [...new Set(conditions.flatMap((id) => findRow(table, id) ?? []))]
  const strongest = (group: string): Row =>
    rows.filter((row) => row.group === group).reduce((a, b) => (Math.abs(b.value) > Math.abs(a.value) ? b : a))
  return rows.map((row) => {
    const modifier = { label: row.label.toLowerCase(), value: row.value }
    return row.group && strongest(row.group) !== row ? { ...modifier, off: true } : modifier
  })
}

import { rowLabel, rowOf, type Basis, type Row, type Ruling, type Unit } from '@core/rulebook/book'
import { basisOf } from '@core/rulebook/find-rule'
import type { Rulebook } from '@core/rulebook/ruleset'
import { inUnits, type Units } from '@core/units'
import { matcher } from '../ui/matches'

/** A row as the campaign has it, beside what the ruleset declares. */
export interface RowView extends Row {
  readonly table: string
  readonly id: string
  readonly unit: Unit
  readonly basis: Basis
  /** The ruleset's own value, or null for a row that the GM added. */
  readonly standard: number | null
}

export interface TableView {
  readonly id: string
  readonly title: string
  readonly adds?: string
  readonly rows: readonly RowView[]
}

/** A paragraph: a ruling, a trait, or what a rank unlocks. */
export type Passage = Pick<Ruling, 'id' | 'title' | 'text'> & { readonly tag?: string; readonly basis?: Basis }

export interface Chapter {
  readonly id: string
  readonly title: string
  readonly passages: readonly Passage[]
}

export const SCOPES = { all: 'All rules', house: 'House rules', assumed: 'Assumed by Belay' }
export type Scope = keyof typeof SCOPES

export interface Filter {
  readonly query: string
  readonly scope: Scope
  readonly units: Units
}

export function isHouseRule({ value, standard }: RowView): boolean {
  return value !== standard
}

export function tablesToShow(rulebook: Rulebook, { query, scope, units }: Filter): TableView[] {
  const matches = matcher(query)
  const inScope = (row: RowView): boolean =>
    scope === 'all' || (scope === 'house' ? isHouseRule(row) : row.basis === scope)
  return Object.entries(rulebook.book).flatMap(([table, { adds, rows, ...shared }]) => {
    const title = inUnits(shared.title, units)
    const shown = Object.entries(rows)
      .map(([id, row]): RowView => {
        const standard = rowOf(rulebook.ruleset.book, table, id)?.value ?? null
        const ruling = standard === null ? undefined : (row.ruling ?? shared.ruling)
        return {
          ...row,
          table,
          id,
          label: rowLabel(row, units),
          note: row.note && inUnits(row.note, units),
          options: row.options?.map((option) => inUnits(option, units)),
          unit: row.unit ?? shared.unit,
          ruling,
          basis: basisOf(rulebook, ruling),
          standard,
        }
      })
      .filter((row) => inScope(row) && matches(title, row.id, row.label, row.note, row.ruling, ...(row.options ?? [])))
    return shown.length > 0 ? { id: table, title, adds, rows: shown } : []
  })
}

export function chaptersToShow({ ruleset, tables }: Rulebook, { query, scope, units }: Filter): Chapter[] {
  const matches = matcher(query)
  const skillLabel = (id: string): string => ruleset.skills.find((skill) => skill.id === id)?.label ?? id
  const chapters: Chapter[] = [
    {
      id: 'rank-unlocks',
      title: 'What ranks unlock',
      passages: ruleset
        .unlocks(tables)
        .map(({ skill, rank, name, text }) => ({ id: name, title: name, text, tag: `${skillLabel(skill)} ${rank}` })),
    },
    {
      id: 'sheet-traits',
      title: 'Traits, feats and gear',
      passages: ruleset.traits.map(({ id, label, note }) => ({ id: `trait-${id}`, title: label, text: note })),
    },
    { id: 'rulings', title: 'Rulings', passages: ruleset.rulings.map((ruling) => ({ ...ruling, tag: ruling.id })) },
  ]
  return chapters.flatMap((chapter) => {
    const passages = chapter.passages
      .map((passage) => ({ ...passage, title: inUnits(passage.title, units), text: inUnits(passage.text, units) }))
      .filter(({ title, text, tag, basis }) => (scope === 'all' || basis === scope) && matches(title, text, tag))
    return passages.length > 0 ? { ...chapter, passages } : []
  })
}

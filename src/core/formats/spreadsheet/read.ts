import { refuse, Refusal } from '../../refusal'
import { isBulky, pieceNamed, wearing } from '../armour'
import { complete, creatureOf, listed, quoted, Remarks, type Creature, type Given } from '../creature'
import { explainTotals, workBack } from '../work-back'
import { COLUMNS, type Column, type Matches } from './columns'
import { markIn, type Mark } from './numbers'
import type { Row, Table } from './table'

interface Matched {
  readonly index: number
  readonly heading: string
  readonly column: Column
  /** Its id in two: `abilities` and `str`. */
  readonly path: readonly string[]
}

type Stated = Given & { readonly totals?: Record<string, number> }

const LONGEST_CELL = 200_000

/** Another person's sums and remarks, under the party. */
const FOOTER = /^(?:#|\/\/|(?:grand |party )?(?:totals?|sum|average|avg|mean):?$)/i

/** A comma that parts the cells is no decimal mark, unless the numbers show that it is. */
function markOf({ rows, delimiter }: Table, matched: readonly Matched[]): Mark | null {
  const numeric = matched.filter(({ column }) => /^(level|height|weight|load|(speeds|ranks)\..*)$/.test(column.id))
  const marks = new Set(rows.flatMap(({ cells }) => numeric.flatMap(({ index }) => markIn(cells[index] ?? '') ?? [])))
  if (marks.size === 1) return marks.has(',') ? ',' : '.'
  return marks.size === 0 && delimiter === ',' ? '.' : null
}

function statedIn({ cells }: Row, matched: readonly Matched[], mark: Mark | null, remarks: Remarks): Stated {
  const stated: Record<string, unknown> = {}
  for (const { index, heading, column, path } of matched) {
    const cell = cells[index] ?? ''
    if (!cell.trim()) continue
    try {
      if (cell.length > LONGEST_CELL) refuse('short enough for a sheet')
      const value = column.read(cell, { heading, mark, remarks })
      const [field = '', part] = path
      if (value === undefined) continue
      if (part) ((stated[field] ??= {}) as Record<string, unknown>)[part] = value
      else stated[field] = field === 'ranks' ? { ...(stated.ranks as object), ...(value as object) } : value
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      remarks.check(`${heading} ${quoted(cell)} is not ${error.message}, and was left out.`)
    }
  }
  return stated
}

/** Armour that is only named has the base game's weight and check penalty. */
function armourOf({ armour }: Given, remarks: Remarks): Given['armour'] {
  if (!armour?.name || (armour.weight !== undefined && armour.checkPenalty !== undefined)) return armour
  const pieces = armour.name.split(/,|&| and | with | \+ /i, 10).flatMap((name) => pieceNamed(name) ?? [])
  if (armour.checkPenalty !== undefined) {
    const worn = wearing(pieces, new Remarks())
    if (isBulky(worn)) remarks.worked(`${worn.name} is ${worn.weight} armour.`)
    return { ...worn, ...armour }
  }
  if (pieces.length === 0 && !/^(none|no armou?r|[-–—])$/i.test(armour.name))
    remarks.check(`Belay does not know the check penalty of ${quoted(armour.name)}.`)
  return { ...wearing(pieces, remarks), ...armour }
}

/** A total gives the ranks where the row has none. Where it has, what they leave over is a bonus. */
function withTotals(stated: Given, totals: Creature['totals'], remarks: Remarks): Given {
  if (Object.keys(totals).length === 0) return stated
  const { given, sheet } = complete(stated, remarks)
  const unranked = Object.fromEntries(Object.entries(totals).filter(([skill]) => !(skill in sheet.ranks)))
  const worked = workBack(sheet, { game: '3.5', totals: unranked, hitDice: given.level ?? Infinity }, remarks)
  return { ...given, ...worked, bonuses: explainTotals({ ...sheet, ...worked }, totals, remarks) }
}

function creatureIn(row: Row, table: Table, matched: readonly Matched[], mark: Mark | null): Creature {
  const remarks = new Remarks()
  if (row.cells.slice(table.headings.length).some((cell) => cell.trim()))
    remarks.check(
      `Row ${row.number} has more cells than there are headings, so its values may be in the wrong columns.`,
    )
  const { totals = {}, ...stated } = statedIn(row, matched, mark, remarks)
  const given = withTotals({ ...stated, armour: armourOf(stated, remarks) }, totals, remarks)
  const statesAthletics = matched.some(
    ({ index, column }) => column.id === 'ranks.athletics' && row.cells[index]?.trim(),
  )
  return creatureOf(given, remarks, { source: 'Spreadsheet', totals, statesAthletics })
}

export function headingAt({ headings }: Table, index: number): string {
  return headings[index] || `Column ${index + 1}`
}

/** A creature for each row that has a name, and notes on whatever was left out. */
export function readTable(table: Table, matches: Matches): { creatures: Creature[]; notes: string[] } {
  const nameAt = matches.indexOf('name')
  if (nameAt < 0) return { creatures: [], notes: [] }
  const matched = COLUMNS.flatMap((column) => {
    const index = matches.indexOf(column.id)
    return index < 0 ? [] : { index, heading: headingAt(table, index), column, path: column.id.split('.') }
  })
  const kindAt = matches.indexOf('kind')
  const nameIn = ({ cells }: Row): string => cells[nameAt]?.trim() ?? ''
  const hasValues = ({ cells }: Row): boolean => cells.some((cell, index) => index !== nameAt && cell.trim())
  const { kept = [], passed = [] } = Object.groupBy(table.rows, (row) => {
    if (matched.every(({ index }) => row.cells[index]?.trim() === table.headings[index])) return 'headings'
    const name = nameIn(row)
    // Belay's own export has a kind for everyone, so any name beside one is a name.
    const aside = FOOTER.test(name) && !row.cells[kindAt]?.trim() && (/^\w/.test(name) || !hasValues(row))
    return name && !aside ? 'kept' : 'passed'
  })

  const unused = matches.flatMap((id, index) =>
    id === null && table.rows.some(({ cells }) => cells[index]?.trim()) ? quoted(headingAt(table, index)) : [],
  )
  const notes = [
    unused.length > 0 && `Columns left out: ${listed(unused)}.`,
    passed.length > 0 &&
      `Rows left out, since they name nobody: ${listed(passed.map(({ number }) => String(number)))}.`,
  ]
  const mark = markOf(table, matched)
  return {
    creatures: kept.map((row) => creatureIn(row, table, matched, mark)),
    notes: notes.filter((note) => note !== false),
  }
}

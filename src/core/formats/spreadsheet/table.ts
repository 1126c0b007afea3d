import Papa from 'papaparse'
import { MOST_CHARACTERS } from '../../campaign/commands'
import { refuse } from '../../refusal'
import { matchesOf } from './columns'

export interface Row {
  /** As the spreadsheet numbers it. */
  readonly number: number
  readonly cells: readonly string[]
}

/** Cells under headings, without the title rows and empty rows around them. */
export interface Table {
  readonly delimiter: string
  /** Empty strings where the cells came without any. */
  readonly headings: readonly string[]
  readonly rows: readonly Row[]
}

/** Where a text's headings are, and how much they look like a party's. */
export interface Layout {
  readonly delimiter: string
  /** Among the rows that are not empty. */
  readonly headingRow: number
  /** The headings run down the first column, and each character has a column. */
  readonly sideways: boolean
  readonly known: number
  readonly named: boolean
  /** How many cells each of the first rows has, if they agree. */
  readonly width: number
}

const DELIMITERS = ['\t', ',', ';', '|']
const HEAD_CHARACTERS = 64_000
const HEAD_ROWS = 50
const MOST_COLUMNS = 500

/** Markdown rules a line under its headings. */
function isBlank(cell: string): boolean {
  return /^\s*(?::?-{3,}:?\s*)?$/.test(cell)
}

function rowsOf(text: string, delimiter: string, most: number, quoteChar = '"'): { rows: Row[]; broken?: number } {
  const rows: Row[] = []
  let broken: number | undefined
  let number = 0
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    // The fast mode splits every line before the first is looked at.
    fastMode: false,
    step: ({ data, errors }, parser) => {
      number++
      if (errors.length > 0) broken ??= number
      if (!data.every(isBlank)) rows.push({ number, cells: data.slice(0, MOST_COLUMNS) })
      if (rows.length >= most) parser.abort()
    },
  })
  return { rows, broken }
}

function layoutsWith(head: string, delimiter: string): Layout[] {
  const rows = rowsOf(head, delimiter, HEAD_ROWS).rows.map(({ cells }) => cells)
  const widths = new Set(rows.map(({ length }) => length))
  const width = widths.size === 1 && (rows.length > 1 || delimiter === '\t') ? Math.max(...widths) : 0
  const layout = (headings: readonly string[], headingRow: number, sideways: boolean): Layout => {
    const ids = matchesOf(headings).filter((id) => id !== null)
    // A stat block also has labels down its side, but no row for one score or one skill.
    const known = sideways && !ids.some((id) => /^(abilities|ranks)\./.test(id)) ? 0 : ids.length
    return { delimiter, headingRow, sideways, known, named: known > 0 && ids.includes('name'), width }
  }
  const side = rows.map((cells) => (cells.length > 1 ? (cells[0] ?? '') : ''))
  return [...rows.map((cells, index) => layout(cells, index, false)), layout(side, 0, true)]
}

/** The separator and the row under which the most headings are known. */
export function layoutOf(text: string): Layout {
  return DELIMITERS.flatMap((delimiter) => layoutsWith(text.slice(0, HEAD_CHARACTERS), delimiter)).reduce(
    (best, next) => ((next.known - best.known || next.width - best.width) > 0 ? next : best),
  )
}

function turned(rows: readonly Row[]): Row[] {
  const side = rows.filter(({ cells }) => cells.length > 1).slice(0, MOST_COLUMNS)
  const length = Math.max(0, ...side.map(({ cells }) => cells.length))
  const columns = Array.from({ length }, (_, at) => ({
    number: at + 1,
    cells: side.map(({ cells }) => cells[at] ?? ''),
  }))
  return columns.filter(({ cells }) => !cells.every(isBlank))
}

export function tableOf(text: string, { delimiter, headingRow, sideways, known }: Layout): Table {
  const most = headingRow + MOST_CHARACTERS + 2
  const parsed = rowsOf(text, delimiter, most)
  if (parsed.broken && delimiter !== '\t')
    refuse(`Row ${parsed.broken} opens a quotation mark that does not close at the end of its cell.`)
  // Cells that are copied from some spreadsheets are not quoted, so their quotation marks are only text.
  const all = parsed.broken ? rowsOf(text, delimiter, most, '\0').rows : parsed.rows
  if (all.length >= most) refuse(`It has more than ${MOST_CHARACTERS} rows, which is the most that a campaign holds.`)
  const rows = sideways ? turned(all) : all.slice(headingRow)
  const first = rows[0]?.cells ?? []
  const headless = known === 0 && first.some((cell) => /^\s*[-+]?\d/.test(cell))
  return { delimiter, headings: first.map((cell) => (headless ? '' : cell.trim())), rows: rows.slice(headless ? 0 : 1) }
}

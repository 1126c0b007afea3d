import Papa from 'papaparse'
import { sheetSchema, type Sheet } from '../../character/sheet'
import { NONE } from './cells'
import { COLUMNS, type Column } from './columns'

/** Without this, Excel reads UTF-8 as the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff'

function csvOf(columns: readonly Column[], rows: readonly (string | number | undefined)[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse([columns.map(({ heading }) => heading), ...rows])}\r\n`
}

/** Every field of every sheet. It imports again unchanged, and no cell is a formula. */
export function partyToCsv(sheets: readonly Sheet[]): string {
  const columns = COLUMNS.filter(({ write }) => write)
  return csvOf(
    columns,
    sheets.map((sheet) => columns.map((column) => column.write?.(sheet))),
  )
}

const EXAMPLE = sheetSchema.parse({
  name: 'Example',
  level: 3,
  height: 5.5,
  weight: 140,
  abilities: { str: 14, dex: 15, con: 12 },
  maxHp: 22,
  reflex: 5,
  baseAttack: 2,
  armour: { name: 'Studded leather', weight: 'light', checkPenalty: -1 },
  load: 30,
  ranks: { climb: 6, swim: 2, jump: 4 },
})

/** The columns that most parties need, over one row to type over. */
export function templateCsv(): string {
  const columns = COLUMNS.filter(
    ({ id, write }) => write && !/^(kind|ranks|bonuses|retired|armour\.(weight|checkPenalty))$/.test(id),
  )
  return csvOf(columns, [columns.map((column) => column.write?.(EXAMPLE)).map((cell) => (cell === NONE ? '' : cell))])
}

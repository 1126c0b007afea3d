import { refuse } from '../../refusal'
import { toFeet } from '../../units'
import { quoted, type Remarks } from '../creature'

export type Mark = '.' | ','

/** What a cell's number depends on besides the cell. */
export interface Setting {
  readonly heading: string
  /** The table's decimal mark, if anything in it shows which. */
  readonly mark: Mark | null
  readonly remarks: Remarks
}

type Scales = readonly (readonly [unit: RegExp, convert: (amount: number) => number])[]

const rounded = (amount: number): number => Number(amount.toFixed(2))

const LENGTHS: Scales = [
  [/(?:\b(?:ft|feet|foot)\b|['’′])/i, (feet) => feet],
  [/\b(?:m|metres?|meters?)\b/i, (metres) => toFeet(metres, 'metres')],
  [/\bcm\b/i, (cm) => toFeet(cm / 100, 'metres')],
  [/\b(?:in\)|in\.?$|inches\b)|["”″]/i, (inches) => rounded(inches / 12)],
  [/\b(?:sq|squares?)\b/i, (squares) => squares * 5],
]
const WEIGHTS: Scales = [
  [/\b(?:lbs?|pounds?)\b/i, (pounds) => pounds],
  [/\b(?:kg|kilos?|kilograms?)\b/i, (kg) => rounded(kg * 2.2046)],
]

const LONGEST = 60
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/
const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/

/** The mark that this cell can only be using for decimals. */
export function markIn(cell: string): Mark | null {
  const [, digits = '', mark] = /^\s*[-+]?(\d*([.,])\d+)(?![\d.,])/.exec(cell.slice(0, LONGEST)) ?? []
  return mark && !EITHER_WAY.test(digits) ? (mark as Mark) : null
}

/** "1,200" is twelve hundred or one and a fifth. The rest of the table decides, or else what the column is for. */
function valueOf(digits: string, { heading, mark, remarks }: Setting, runsToThousands: boolean): number {
  const group = GROUPED.exec(digits)?.[1]
  const doubtful = EITHER_WAY.test(digits)
  const grouped = group !== undefined && (!doubtful || (mark ? mark !== group : runsToThousands))
  const value = Number((grouped ? digits.replaceAll(group, '') : digits).replace(',', '.'))
  if (doubtful && !mark) remarks.check(`${heading} ${quoted(digits)} can be read two ways, and was taken as ${value}.`)
  return value
}

/** A cell's number, and whatever follows it. */
function split(cell: string, setting: Setting, runsToThousands: boolean): [value: number, rest: string] {
  // Nearly every cell is this plain, and the rest of the work is most of a long import's time.
  if (/^\d{1,9}$/.test(cell)) return [Number(cell), '']
  const text = cell
    .slice(0, LONGEST)
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' ')
    .normalize('NFKC')
    .trim()
    // An accountant's ways to write a negative.
    .replace(/^\(([\d.,]+)\)$|^([\d.,]+)-$/, '-$1$2')
  const [, sign = '', number = ''] = /^'?([-+‐-―−]?) ?(.*)$/s.exec(text) ?? []
  const signed = (value: number): number => (sign === '' || sign === '+' ? value : 0 - value)
  const fraction = /^(?:(\d+) )?(\d+)[/⁄]([1-9]\d?)(?![\d/])(.*)$/.exec(number)
  if (fraction) return [signed(Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3])), fraction[4] ?? '']
  const [, digits = '', rest = ''] = /^([.,]?\d+(?:[.,]\d+|['’ ]\d{3})*(?:e[-+]?\d+)?)(.*)$/i.exec(number) ?? []
  const value = digits ? valueOf(digits, setting, runsToThousands) : NaN
  return Number.isFinite(value) ? [signed(value), rest.trim()] : refuse('a number')
}

/** A note in brackets, as in "14 (+2)", is passed over. */
function isNote(rest: string): boolean {
  return /^(?:\(.*\)|\*|st|nd|rd|th|hp|ranks?)?$/i.test(rest)
}

export function numberIn(cell: string, setting: Setting, runsToThousands = false): number {
  const [value, rest] = split(cell, setting, runsToThousands)
  return isNote(rest) ? value : refuse('a number')
}

function measureIn(cell: string, setting: Setting, scales: Scales, runsToThousands: boolean): number {
  const [value, rest] = split(cell, setting, runsToThousands)
  const unit = rest.replace(/ ?\(.*\)$/, '')
  const scale = scales.find(([pattern]) => pattern.test(unit || setting.heading.normalize('NFKC').replaceAll('_', ' ')))
  if (unit && (!scale || /\d/.test(unit))) refuse('one number and its unit')
  return scale?.[1](value) ?? value
}

/** In feet, from the unit in the cell or else in its heading. */
export function lengthIn(cell: string, setting: Setting): number {
  const [, feet, inches] =
    /^(\d{1,3}) ?(?:['’′]|ft\.?|feet) ?(\d\d?) ?(?:["”″]|''|in\.?|inches)?$/i.exec(cell.trim()) ?? []
  return inches ? rounded(Number(feet) + Number(inches) / 12) : measureIn(cell, setting, LENGTHS, false)
}

export function poundsIn(cell: string, setting: Setting): number {
  return measureIn(cell, setting, WEIGHTS, true)
}

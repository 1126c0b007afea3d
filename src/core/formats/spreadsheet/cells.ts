import { refuse } from '../../refusal'
import { plain } from '../vocabulary'

// A function here refuses a cell that it cannot read, saying what it should have held.

/** What the export writes for a score, a weight or ranks that a sheet does not have. */
export const NONE = '—'

export function isNone(cell: string): boolean {
  return /^(?:[-‐-―−]+|none|n\/?a|null|unknown)$/i.test(cell.trim())
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export function asInertText(text: string): string {
  return /^'*[\s=+\-@＝＋－＠]/.test(text) ? `'${text}` : text
}

export function textIn(cell: string): string {
  return /^'+[\s=+\-@＝＋－＠]/.test(cell) ? cell.slice(1) : cell
}

export function wordIn<Word extends string>(cell: string, words: readonly Word[]): Word {
  const typed = plain(cell)
  return (typed && words.find((word) => word.startsWith(typed))) || refuse(`one of ${words.join(', ')}`)
}

export function isYes(cell: string): boolean {
  if (/^(?:yes|y|true|1|x|✓|retired)$/i.test(cell.trim())) return true
  return /^(?:no|n|false|0|active)$/i.test(cell.trim()) || isNone(cell) ? false : refuse('yes or no')
}

/** A word in a list, which goes in quotes if it holds the list's own punctuation. */
export const WORD = String.raw`"(?:[^"\\]|\\.)*"|[^";:,\n]+?`

export function asWord(text: string): string {
  return /^[\p{L}\p{N}][\p{L}\p{N} '’()+-]*$/u.test(text) && text === text.trim() && !isNone(text)
    ? text
    : JSON.stringify(text)
}

export function unquoted(word: string): string | null {
  try {
    return word.startsWith('"') ? (JSON.parse(word) as string) : null
  } catch {
    return word.slice(1, -1)
  }
}

const LONGEST_ITEM = 2000

/** The parts of each item in a list, by a pattern for one item. */
export function itemsIn(cell: string, item: RegExp, example: string): string[][] {
  if (isNone(cell)) return []
  const items = textIn(cell).match(/(?:(?<!\\)"(?:[^"\\]|\\.){0,2000}"|[^;,\n])+/g) ?? []
  return items
    .map((text) => text.trim())
    .filter(Boolean)
    .map((text) => item.exec(text.slice(0, LONGEST_ITEM))?.slice(1) ?? refuse(`a list such as "${example}"`))
}

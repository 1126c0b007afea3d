import { SIZES } from '../../character/size'
import { refuse } from '../../refusal'
import { plain, type Game } from '../vocabulary'
import { dragonsIn } from './dragons'
import { rowAt, rowsOf, type Label, type Row } from './rows'

/** One creature's text, whatever layout it came in. */
export interface Block {
  readonly game: Game
  readonly name: string | undefined
  /** "Large Animal (Aquatic)". */
  readonly type: string
  /** In order. A label may come twice, since prose uses the same words. */
  readonly rows: readonly (readonly [Label, string])[]
  /** All of its text, with the prose that follows. */
  readonly text: string
  readonly doubts: readonly string[]
  /** A 3.5 table that came without the prose under it, where its racial bonuses are. */
  readonly bare?: boolean
}

/** The creatures whose statistics start on one line of a paste. */
export interface Placed {
  readonly line: number
  readonly blocks: readonly Block[]
}

const TYPES =
  'aberration|animal|beast|construct|deathless|dragon|elemental|fey|giant|humanoid|magical|monstrous humanoid|ooze|' +
  'outsider|plant|shapechanger|undead|vermin'
export const SIZE_AND_TYPE = new RegExp(`(${SIZES.join('|')})(?:-sized?)? ?(?:${TYPES})`, 'i')
const ANY_SIZE = new RegExp(`^\\s*(?:size\\S{0,8} ?|[LNC]?[GNE] )?\\s?(?:${SIZES.join('|')})\\b`, 'i')

const HIT_DICE_ROW = /^\s*(?:hit dice|hd) ?:?\s*(?:\d|$)/i
const HP_ROW = /^\s*(?:hp|hit points) ?:?\s*\d/i
const TABLE_LABEL =
  /(?<!Full|Special)\s(?=(?:Hit Dice|Armor Class|Challenge Rating|(?:Base|Full|Special|Level) [A-Z][\w/]+|[A-Z][\w/]+):)(?<!(?:Hit|Armor|Challenge|Base|Level)\s)/
/** Rows that have lost the line break before them. */
const LINE_LABEL =
  /(?<=[a-z)]) (?=hp \d+ \(\d|Fort [-+]\d+, Ref|Str (?:\d+|[-—]), Dex|Skills [A-Z][^+-]{1,40}[-+]\d)(?<!(?:Saves|Abilities|SV|Scores|Throws) )/
/** A table has no verbs, and the prose under it has. */
const SENTENCE = /\b(?:is|are|has|have|uses|racial bonus)\b/
const RUN_ON = /; ?hp:? \d/i
const CR_AT_END =
  /(?:^|[\s(:,]|(?<=[a-z)]))(?:CR|cr|Cr):?\s?(\d{1,3}(?:[/.]\d{1,3})?|[-—])\)?(?:\s?\/?\s?MR ?\d{1,2})?\)?\s*(?:\(?XP [\d,]+\)?|\([\d,]+ XP\))?\s*$/

// These keep the work for one creature bounded, whatever is pasted.
const LONGEST_LINE = 4000
const MOST_LINES = 400
const MOST_COLUMNS = 12
const HEAD_LINES = 40
const MOST_BLOCKS = 5000
const MOST_PASTED_LINES = 500_000

/** Evens out what browsers, PDFs and Markdown do to the same text. */
function linesOf(text: string): string[] {
  const lines = text.split('\n', MOST_PASTED_LINES + 1)
  if (lines.length > MOST_PASTED_LINES)
    refuse(`It has more than ${MOST_PASTED_LINES} lines, and no column is headed "Name".`)
  return lines.map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .normalize('NFKC')
      .replace(/[\u2010-\u2013\u2212]/g, '-')
      .replace(/\u2044/g, '/')
      .replace(/\*\*|__|^#+ |^[|:\- ]{5,}$|[\u00ad\u200b\ufeff]/g, '')
      .replace(/ {2,}|\|/g, '\t')
      .replace(/ ?\t ?/g, '\t')
      .replace(/\t{13,}/g, '\t')
      .trimEnd(),
  )
}

function cellsOf(line: string): string[] {
  return line
    .split('\t')
    .map((cell) => cell.trim())
    .filter(Boolean)
}

function flat(lines: readonly string[]): string {
  return lines.join(' ').replace(/\s+/g, ' ').trim().slice(0, LONGEST_LINE)
}

function isName(line: string): boolean {
  const text = line.trim()
  return text.length > 0 && text.length <= 100 && !/[.:!?]$/.test(text) && !(rowAt(line) && /[:\t]/.test(text))
}

/** A row's text for each of a table's creatures. Null where it cannot be shared out. */
function shareOut({ lines }: Row, columns: number): string[] | null {
  if (columns === 1) return [flat(lines)]
  const [first = ''] = lines
  const filled = cellsOf(first.trim() ? first : lines.join('\t'))
  if (filled.length >= columns) return filled
  // A cell with a line break in it carries the rest of the row onto the next line.
  const rejoined = cellsOf(lines.join(' '))
  if (rejoined.length === columns) return rejoined
  // Some cells are empty, so only their places can tell whose is whose.
  return first.startsWith('\t') ? first.slice(1).split('\t') : null
}

/** The 3.5 table: a column for each creature, under rows of titles and sizes. */
function readTable(before: readonly string[], body: readonly string[]): Block[] {
  const rows = rowsOf(body)
  const dice = rows[0]?.lines.join('\t') ?? ''
  const creatures = dice.match(/\d ?hp\b/gi)?.length ?? 1
  const columns = Math.min(MOST_COLUMNS, Math.max(1, cellsOf(dice).filter((cell) => /\d ?hp\b/i.test(cell)).length))
  const doubts =
    creatures > columns ? ['Several creatures share this table, but no tabs part them. Only the first was read.'] : []

  const head = before.filter((line) => line.trim() && !/^\s*size\S{0,8}$/i.test(line))
  // A long list of subtypes wraps.
  if (/\([^)]*$/.test(head.at(-2) ?? '') && /^[^(]*\)/.test(head.at(-1) ?? '')) head.push(head.splice(-2).join(' '))
  const takeRow = (): string[] => {
    const cells = cellsOf(head.pop() ?? '').filter((cell) => !/^size\S{0,8}$/i.test(cell))
    // A narrow window puts each cell on a line of its own.
    return cells.length === 1 && columns > 1 ? [...head.splice(1 - columns), ...cells] : cells
  }
  const last = head.at(-1) ?? ''
  const types = SIZE_AND_TYPE.test(last) || ANY_SIZE.test(last) ? takeRow() : []
  const shared = types.map((cell) =>
    cell
      .slice(0, Math.max(0, sizeAt(cell)))
      .replace(/^size\S{0,8} ?/i, '')
      .trim(),
  )
  const titles = columns > 1 && !shared.some(Boolean) ? takeRow().slice(-columns) : shared
  const [nearest, above] = head
    .slice(-6)
    .filter(isName)
    .map((line) => line.trim())
    .reverse()
  // "Goblin" heads "Goblin, 1st-Level Warrior".
  const [title, heading] = titles[0] ? [titles[0], nearest] : [nearest, above]
  const ownName = heading && title?.split(/,| \(/)[0]?.toLowerCase() === heading.toLowerCase() ? heading : title

  const cells = rows.flatMap((row) => (row.label ? [[row.label, shareOut(row, columns), row] as const] : []))
  const text = body.join('\n')
  return Array.from({ length: columns }, (_, column) => ({
    game: '3.5',
    name: columns === 1 ? ownName : titles[column],
    type: (columns === 1 ? types.join(' ') : (types[column] ?? '')).slice(shared[column]?.length),
    rows: cells.map(([label, each, row]) => {
      const own = each ? (each[column] ?? '') : flat(row.lines)
      return [label, /^\(?same as/i.test(own) ? (each?.[0] ?? '') : own] as const
    }),
    text,
    doubts,
    bare: !SENTENCE.test(text),
  }))
}

/** Where the last size and type in a cell begin: a title before them may have a size in it too. */
function sizeAt(cell: string): number {
  return [...cell.matchAll(new RegExp(SIZE_AND_TYPE, 'gi'))].at(-1)?.index ?? -1
}

/** Pathfinder's layout and late 3.5's: a name and CR, and then a line for each statistic. */
function readLines(head: readonly string[], body: readonly string[]): Block {
  const all = [...head, ...body]
  const rated = CR_AT_END.exec(all[0] ?? '') ?? CR_AT_END.exec(all[1] ?? '')
  const name = (all[0] ?? '')
    .replace(CR_AT_END, '')
    .replace(/: (?:fe)?male\b.*/i, '')
    .replace(/[:,]$/, '')
    .trim()
  // Tactics give other values for the same statistics, without the creature's spells.
  const from = all.findIndex((line) => /^\s*(tactics|base statistics)/i.test(line))
  const to = all.findIndex((line, index) => index > from && /^\s*statistics:?$/i.test(line))
  const lines = from < 0 || to < 0 ? all : all.toSpliced(from, to - from)
  const rows = rowsOf(lines.slice(1)).flatMap(({ label, lines }) => (label ? [[label, flat(lines)] as const] : []))
  const text = lines.join('\n')
  const types = head.slice(1)
  return {
    game: /\bCM[BD]|\bXP:? ?\d|\bPerception:? ?[-+]/i.test(text) ? 'Pathfinder' : '3.5',
    name: isName(name) && (rated || !rowAt(name)?.label) ? name : undefined,
    type:
      types.findLast((line) => line.length < 150 && SIZE_AND_TYPE.test(line)) ??
      types.find((line) => ANY_SIZE.test(line)) ??
      '',
    rows: rated ? [['cr', rated[1] ?? ''], ...rows] : rows,
    text,
    doubts: [],
  }
}

/** Where the heading of the block with its hit points at `anchor` begins, looking no further back than `least`. */
function startOf(lines: readonly string[], least: number, anchor: number): number {
  const from = Math.max(least, anchor - HEAD_LINES)
  const head = lines.slice(from, anchor)
  const named = (end: number): number =>
    head.findLastIndex((line, index) => index < end && isName(line) && !rowAt(line))
  const rated = head.findLastIndex((line) => line.length < 150 && CR_AT_END.test(line))
  if (rated >= 0) return from + (rowAt(head[rated] ?? '')?.label === 'cr' ? Math.max(0, named(rated)) : rated)
  // With no CR, its name is the nearest above its XP, or else above its type.
  const below = [/^\s*XP:? ?\d/, SIZE_AND_TYPE].map((mark) => head.findLastIndex((line) => mark.test(line)))
  return from + Math.max(0, named(below.find((index) => index >= 0) ?? head.length))
}

/** An adventure's block runs on in one paragraph: "Ogre: CR 3; Large giant; HD 4d8+11; hp 29; …". */
function unfold(line: string): string[] {
  // Text out of a PDF can have a whole table in one paragraph too.
  if (/Hit Dice:.*Speed:/.test(line)) return line.split(TABLE_LABEL)
  if (/^\s*base statistics/i.test(line)) return [line]
  if (!RUN_ON.test(line) || !/\bCR:? ?\d/i.test(line) || rowAt(line)) return line.split(LINE_LABEL)
  // Its Hit Dice go after its hit points, where the other layout of lines has them.
  return line.replace(/\bHD:? ([^;]{1,60}); ?(hp:? \d+)/i, '$2 ($1)').split(/; ?|\. (?=skills|feats|possessions)/i)
}

/** A wrapped line of prose can start with "hp 5" too, but has no Armor Class or saves close by. */
function isAmongStatistics(lines: readonly string[], index: number): boolean {
  const [before, after] = [lines.slice(Math.max(0, index - 3), index), lines.slice(index + 1, index + 16)]
  const has = (near: readonly string[], label: Label): boolean => near.some((line) => rowAt(line)?.label === label)
  return (
    has(before, 'ac') || (HIT_DICE_ROW.test(lines[index] ?? '') ? has(after, 'ac') : has(after.slice(0, 5), 'saves'))
  )
}

/** A lycanthrope's other forms follow its first, and leave out its CR and gear. */
function withFirstForm(block: Block, before: Block | undefined): Block {
  const kindOf = ({ name = '' }: Block): string => plain(name.split('(')[0] ?? '')
  if (!before || !/\(.*\bform\)/i.test(block.name ?? '') || kindOf(block) !== kindOf(before)) return block
  const lacking = (['cr', 'gear', 'treasure'] as Label[]).filter((label) => !block.rows.some((row) => row[0] === label))
  return { ...block, rows: [...block.rows, ...before.rows.filter(([label]) => lacking.includes(label))] }
}

/** Every creature in a paste. Each has one row of hit points, and those are what is looked for. */
export function blocksOf(text: string): Block[] {
  const lines = linesOf(text).flatMap(unfold)
  const anchors: number[] = []
  for (const [index, line] of lines.entries()) {
    const sameBlock = index - (anchors.at(-1) ?? -Infinity) <= 2
    if (sameBlock || !(HIT_DICE_ROW.test(line) || HP_ROW.test(line))) continue
    if (anchors.length === 0 || isAmongStatistics(lines, index)) anchors.push(index)
    if (anchors.length > MOST_BLOCKS)
      refuse(`It has more than ${MOST_BLOCKS} stat blocks, which is the most at one time.`)
  }
  const isTable = (anchor: number): boolean => HIT_DICE_ROW.test(lines[anchor] ?? '')
  const starts = anchors.map((anchor, index) => {
    const least = (anchors[index - 1] ?? -1) + 1
    return isTable(anchor) ? anchor : startOf(lines, least, anchor)
  })
  const placed = anchors.map((anchor, index): Placed => {
    const body = lines.slice(anchor, Math.min(starts[index + 1] ?? Infinity, anchor + MOST_LINES))
    const blocks = isTable(anchor)
      ? readTable(lines.slice(Math.max((anchors[index - 1] ?? -1) + 1, anchor - HEAD_LINES), anchor), body)
      : [readLines(lines.slice(starts[index], anchor).filter(Boolean), body)]
    return { line: anchor, blocks }
  })
  const all: Block[] = []
  for (const { blocks } of [...placed, ...dragonsIn(lines, MOST_BLOCKS)].sort((a, b) => a.line - b.line))
    for (const block of blocks) all.push(withFirstForm(block, all.at(-1)))
  return all
}

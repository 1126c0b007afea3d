import { ABILITIES } from '../../character/sheet'
import { SIZES } from '../../character/size'
import { refuse } from '../../refusal'
import { plain } from '../vocabulary'
import type { Block, Placed } from './blocks'

// A 3.5 true dragon has no stat block, but two tables with a row for each age, and a line of CRs above them.

const AGE = /^\t?(?:wyrmling|(?:very )?(?:young|old)|juvenile|(?:young |mature )?adult|ancient|(?:great )?wyrm)\t/i
const SCORES_TABLE = /^\t?age\tsize\thit dice/i
const SPEEDS_TABLE = /^\t?age\tspeed\t/i
const AGES = 12
/** How many lines above the first table its type and CRs may be. */
const HEAD_LINES = 30
/** How many lines a table may take, with its headings broken and blank lines between its rows. */
const TABLE_LINES = 50

/** An age's cell under the heading that starts with these letters. */
type Cells = (heading: string) => string

function tableAt(lines: readonly string[], start: number): Cells[] {
  const near = start < 0 ? [] : lines.slice(start, start + TABLE_LINES).filter(Boolean)
  const first = near.findIndex((line) => AGE.test(line))
  if (first < 0) return []
  const headings = near.slice(0, first).join(' ').trim().split('\t').map(plain)
  const rows = near.slice(first, first + AGES)
  const end = rows.findIndex((line) => !AGE.test(line))
  return rows.slice(0, end < 0 ? AGES : end).map((line) => {
    const cells = line.trim().split('\t')
    return (heading) => cells[headings.findIndex((each) => each.startsWith(heading))] ?? ''
  })
}

/** "Wyrmling 3; very young 4; …". */
function ratingFor(age: string, ratings: string): string {
  const own = ratings.split(/[:;,]/).find((item) => plain(item).replace(/\d+$/, '') === plain(age))
  return /\d+/.exec(own ?? '')?.[0] ?? ''
}

function readDragon(head: readonly string[], body: readonly string[]): Block[] {
  const above = (pattern: RegExp): string => head.findLast((line) => pattern.test(line))?.trim() ?? ''
  const kind = /([\w-]+ dragon)/i.exec(above(/^[^.]{0,40} dragons?(?: by age)?$/i))?.[1] ?? 'Dragon'
  const type = above(/^\s*dragon \(/i) || 'Dragon'
  const ratings = above(/^\s*challenge rating/i)
  const speeds = tableAt(
    body,
    body.findIndex((line) => SPEEDS_TABLE.test(line)),
  )
  return tableAt(body, 0).map((cell) => {
    const age = cell('age')
    const moving = speeds.find((other) => plain(other('age')) === plain(age))
    // The table gives only a size's first letter.
    const size = SIZES.find((each) => each[0] === plain(cell('size'))[0]) ?? ''
    return {
      game: '3.5',
      name: `${kind}, ${age}`,
      type: `${size} ${type}`,
      rows: [
        ['hitDice', cell('hitdice')],
        ['abilities', ABILITIES.map((score) => `${score} ${cell(score)}`).join(', ')],
        ['attack', cell('baseattack')],
        ['saves', `Ref ${cell('ref')}`],
        ['speed', moving?.('speed') ?? ''],
        ['qualities', speeds[0]?.('special') ?? ''],
        ['cr', ratingFor(age, ratings)],
      ],
      text: '',
      doubts: ['A dragon’s tables give no skills or feats, so it has no ranks yet.'],
    }
  })
}

/** The dragons of every age in a paste, by the line on which each kind's tables start. */
export function dragonsIn(lines: readonly string[], most: number): Placed[] {
  const starts = lines.flatMap((line, index) => (SCORES_TABLE.test(line) ? index : []))
  if (starts.length * AGES > most) refuse(`It has more than ${most} dragons, which is the most at one time.`)
  return starts.map((start, index) => ({
    line: start,
    blocks: readDragon(
      lines.slice(Math.max(starts[index - 1] ?? 0, start - HEAD_LINES), start),
      lines.slice(start, Math.min(starts[index + 1] ?? Infinity, start + 3 * TABLE_LINES)),
    ),
  }))
}

// A stat block of any layout is a list of labelled rows. These are the ones that Belay reads.
const LABELS = {
  hitDice: 'hit dice|hd\\b',
  hp: 'hit points|hp(?![a-z])',
  speed: 'speed|spd',
  ac: 'armou?r class|ac(?![a-z])',
  attack: 'base att?a?c?k(?: bonus)?(?:/gr(?:apple|p))?|bab\\b',
  saves: 'saves|saving throws|sv\\b|(?=fort(?:itude)?:? ?[-+—\\d])',
  abilities: 'abilities|ability scores|(?=str(?:ength)?:? ?[-—\\d])',
  skills: 'skills(?: and feats| & feats)?',
  feats: 'feats',
  qualities: 'special qualities|sq(?![a-z])|defensive abilities',
  gear: '(?:combat |other )?gear|possessions|equipment',
  treasure: 'treasure',
  cr: 'challenge rating|cr(?![a-z])',
}
export type Label = keyof typeof LABELS

/** The rest, which only serve to end the row before them. */
const OTHER_LABELS =
  '(?:init(?:iative)?|senses|aura|(?:full )?attacks?|atk|damage|melee|ranged|space|face|special|spell-like|immune|' +
  'resist|weaknesses|dr|sr|cmb|cmd|languages|environment|climate|organi[sz]ation|alignment|advancement|' +
  'level adjustment|defen[sc]e|offen[sc]e|tactics|(?:base )?statistics|ecology|xp|source)(?![a-z])'

const NAMED = Object.entries(LABELS).map(([label, pattern]) => `(?<${label}>${pattern})`)
const ROW_START = new RegExp(`^\\s*(?:${NAMED.join('|')}|${OTHER_LABELS}) ?:?`, 'i')

export interface Row {
  readonly label: Label | null
  /** What follows the label, and then the lines that carry on from it. */
  readonly lines: string[]
}

export function rowAt(line: string): Row | null {
  const match = ROW_START.exec(line)
  if (!match) return null
  const label = (Object.keys(LABELS) as Label[]).find((key) => match.groups?.[key] !== undefined) ?? null
  return { label, lines: [line.slice(match[0].length)] }
}

/** An unlabelled line carries on the row before it, unless a blank line has ended that. */
export function rowsOf(lines: readonly string[]): Row[] {
  const rows: Row[] = []
  let open: Row | null = null
  for (const [index, line] of lines.entries()) {
    const row = rowAt(line)
    const before = lines[index - 1]?.trim() ?? ''
    if (row) rows.push((open = row))
    else if (line.trim() && (before || /^\s*$|,\s*$/.test(open?.lines.at(-1) ?? ''))) open?.lines.push(line)
    else if (line.trim()) open = null
  }
  return rows
}

/** Splits at the commas and semicolons that are outside brackets. */
export function itemsOf(text: string): string[] {
  const items = ['']
  let depth = 0
  for (const piece of text.split(/([,;()[\]])/)) {
    if (piece === '(' || piece === '[') depth++
    if (piece === ')' || piece === ']') depth = Math.max(0, depth - 1)
    if (depth === 0 && (piece === ',' || piece === ';')) items.push('')
    else items[items.length - 1] += piece
  }
  return items.map((item) => item.trim()).filter(Boolean)
}

import { ABILITY_LABELS } from '../../character/modifiers'
import { ABILITIES, ARMOUR_WEIGHTS, SPEED_MODES, type Ability, type Bonus, type Sheet } from '../../character/sheet'
import { SIZES } from '../../character/size'
import { BONUS_TYPES } from '../../dice/modifier'
import { MOVEMENT, plain, skillId, SKILLS, traitId } from '../vocabulary'
import { asInertText, asWord, isNone, isYes, itemsIn, NONE, textIn, unquoted, WORD, wordIn } from './cells'
import { lengthIn, numberIn, poundsIn, type Setting } from './numbers'

/** One column of a party's spreadsheet: the same record reads it and writes it. */
export interface Column {
  /** The field that it fills, such as `abilities.str`. */
  readonly id: string
  readonly heading: string
  /** What else people call it. */
  readonly aliases: readonly string[]
  /** Undefined leaves the field as it is. */
  read(cell: string, setting: Setting): unknown
  /** A column that cannot be written is only ever imported. */
  write?(sheet: Sheet): string | number
}

function column(id: string, headings: string, read: Column['read'], write?: Column['write']): Column {
  const [heading = '', ...aliases] = headings.split('|')
  return { id, heading, aliases, read, write }
}

/** Reads a dash or "none" as this value. */
function orNone(value: unknown, read: Column['read']): Column['read'] {
  return (cell, setting) => (isNone(cell) ? value : read(cell, setting))
}

const optional = orNone(undefined, numberIn)

const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  str: 'strength',
  dex: 'dexterity',
  con: 'constitution',
  int: 'intelligence',
  wis: 'wisdom',
  cha: 'charisma',
}

const TRAIT = new RegExp(`^(${WORD})$`)
const RANKS = new RegExp(`^(${WORD}):? (\\d+(?:\\.\\d+)?)$`)
const BONUS = new RegExp(`^(${WORD}): ?([-+]\\d+) (?:(${BONUS_TYPES.join('|')}) )?to (${WORD})$`, 'i')

function list(items: readonly string[]): string {
  return items.join('; ')
}

/** A word in quotes is exact. Any other may be a label, in any case. */
function idOf(word: string, find: (name: string) => string): string {
  return unquoted(word) ?? find(word)
}

function asId(id: string, find: (name: string) => string): string {
  return find(id) === id ? asWord(id) : JSON.stringify(id)
}

function bonusesIn(cell: string): Bonus[] {
  return itemsIn(cell, BONUS, 'Boots: +5 competence to jump').map(([label = '', value, type, target = '']) => ({
    label: unquoted(label) ?? label,
    target: idOf(target, skillId),
    type: wordIn(type ?? 'untyped', BONUS_TYPES),
    value: Number(value),
  }))
}

function asBonus({ label, value, type, target }: Bonus): string {
  return `${asWord(label)}: ${value < 0 ? '' : '+'}${value} ${type === 'untyped' ? '' : `${type} `}to ${asId(target, skillId)}`
}

function otherRanksIn(cell: string): Record<string, number> {
  const items = itemsIn(cell, RANKS, 'hide 4; listen 2')
  return Object.fromEntries(items.map(([skill = '', ranks]) => [idOf(skill, skillId), Number(ranks)]))
}

function asOtherRanks({ ranks }: Sheet): string {
  const others = Object.entries(ranks).filter(([skill]) => !SKILLS.some(({ id }) => id === skill))
  return list(others.map(([skill, amount]) => `${asId(skill, skillId)} ${amount}`))
}

function kindIn(cell: string): Sheet['kind'] {
  return wordIn(cell.replace(/^\s*(?:pc|player).*/i, 'character').replace(/^\s*(?:npc|monster).*/i, 'creature'), [
    'character',
    'creature',
  ])
}

export const COLUMNS: readonly Column[] = [
  column(
    'name',
    'Name|character|character name|char name|pc|pc name|creature|creature name|monster|npc|hero',
    (cell) => textIn(cell.trim()),
    ({ name }) => asInertText(name),
  ),
  column('kind', 'Kind', kindIn, ({ kind }) => kind),
  column(
    'level',
    'Level|lvl|lv|character level|cr|challenge rating|level or cr|level/cr',
    optional,
    ({ level }) => level,
  ),
  column(
    'size',
    'Size|size category',
    (cell) => wordIn(cell.replace(/\(.*/s, ''), SIZES),
    ({ size }) => size,
  ),
  column('height', 'Height (ft)|ht', orNone(undefined, lengthIn), ({ height }) => height),
  column('weight', 'Weight (lb)|wt|body weight', orNone(null, poundsIn), ({ weight }) => weight ?? NONE),
  ...ABILITIES.map((ability) =>
    column(
      `abilities.${ability}`,
      `${ABILITY_LABELS[ability]}|${ABILITY_NAMES[ability]}|${ability} score`,
      orNone(null, numberIn),
      ({ abilities }) => abilities[ability] ?? NONE,
    ),
  ),
  column(
    'maxHp',
    'Hit points|hp|max hp|hp max|max hit points|maximum hit points|total hp|full hit points|health',
    orNone(undefined, (cell, setting) => numberIn(cell.replace(/^\s*\d+ ?\/ ?(?=\d+\s*$)/, ''), setting, true)),
    ({ maxHp }) => maxHp,
  ),
  column('reflex', 'Reflex|ref|reflex save|ref save', optional, ({ reflex }) => reflex),
  column(
    'baseAttack',
    'Base attack|bab|base atk|base attack bonus',
    orNone(undefined, (cell, setting) => numberIn(cell.replace(/\/\+.*/s, ''), setting)),
    ({ baseAttack }) => baseAttack,
  ),
  ...SPEED_MODES.map((mode) =>
    column(
      `speeds.${mode}`,
      mode === 'land'
        ? 'Speed (ft)|land speed|base speed|land|spd|move|movement'
        : `${mode.charAt(0).toUpperCase()}${mode.slice(1)} speed (ft)|speed ${mode}`,
      orNone(0, lengthIn),
      ({ speeds }) => speeds[mode],
    ),
  ),
  column(
    'armour.name',
    'Armour|armor|armour name|armor name|armour worn|armor worn',
    (cell) => textIn(cell.trim()),
    ({ armour }) => asInertText(armour.name),
  ),
  column(
    'armour.weight',
    'Armour weight|armor weight|armour type|armor type',
    orNone('none', (cell) => wordIn(cell, ARMOUR_WEIGHTS)),
    ({ armour }) => armour.weight,
  ),
  column(
    'armour.checkPenalty',
    'Check penalty|acp|armour check penalty|armor check penalty|armour penalty|armor penalty|armor check|armour check',
    orNone(0, (cell, setting) => 0 - Math.abs(numberIn(cell, setting))),
    ({ armour }) => armour.checkPenalty,
  ),
  column('load', 'Load (lb)|carried|weight carried|gear weight', orNone(0, poundsIn), ({ load }) => load),
  ...SKILLS.map(({ id, label }) =>
    column(
      `ranks.${id}`,
      `${label} ranks|${label}|${label} rank|ranks ${label}|ranks in ${label}`,
      optional,
      ({ ranks }) => ranks[id] ?? NONE,
    ),
  ),
  column('ranks', 'Other ranks', otherRanksIn, asOtherRanks),
  ...SKILLS.filter(({ id }) => MOVEMENT.includes(id)).map(({ id, label }) =>
    column(`totals.${id}`, `${label} total|total ${label}|${label} bonus|${label} mod|${label} modifier`, optional),
  ),
  column('bonuses', 'Bonuses', bonusesIn, ({ bonuses }) => list(bonuses.map(asBonus))),
  column(
    'traits',
    'Traits',
    (cell) => itemsIn(cell, TRAIT, 'Athletic; Dwarf').map(([trait = '']) => idOf(trait, traitId)),
    ({ traits }) => list(traits.map((trait) => asId(trait, traitId))),
  ),
  column('notes', 'Notes|note|comments|comment|description', textIn, ({ notes }) => asInertText(notes)),
  column('retired', 'Retired', isYes, ({ retired }) => (retired ? 'yes' : 'no')),
]

const UNIT = /[\s_([](?:in )?(?:ft|feet|m|metres|meters|cm|in|inches|squares|lbs?|pounds|kg)\.?[)\]]?$/i

function keyOf(heading: string): string {
  return plain(heading.slice(0, 100).normalize('NFKC').trim().replace(UNIT, ''))
}

const BY_HEADING = new Map(
  COLUMNS.flatMap(({ id, heading, aliases }) => [heading, ...aliases].map((name) => [keyOf(name), id])),
)

/** For each of a table's columns, the id of the one that it is read as. Null leaves it out. */
export type Matches = readonly (string | null)[]

/** Where two headings mean the same, as "HP" and "Max HP" do, one that says "max" has it, or else the first. */
export function matchesOf(headings: readonly string[]): Matches {
  const ids = headings.map((heading) => BY_HEADING.get(keyOf(heading)) ?? null)
  const winnerOf = (id: string): number => {
    const most = ids.findIndex((other, index) => other === id && /max/i.test(headings[index] ?? ''))
    return most < 0 ? ids.indexOf(id) : most
  }
  return ids.map((id, index) => (id !== null && winnerOf(id) === index ? id : null))
}

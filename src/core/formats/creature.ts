import { FRESH_BODY } from '../character/body'
import type { Character } from '../character/profile'
import { sheetSchema, type Sheet, type SheetInput } from '../character/sheet'
import { TYPICAL_BUILD } from '../character/size'
import * as field from '../fields'

/** `worked` was worked out from the source. `check` and `missing` are warnings. */
export interface Remark {
  readonly kind: 'worked' | 'check' | 'missing'
  readonly text: string
}

/** Collects what a reader has to tell the GM, so that nothing is guessed in silence. */
export class Remarks {
  readonly all: Remark[] = []

  worked(text: string): void {
    this.all.push({ kind: 'worked', text })
  }

  check(text: string): void {
    this.all.push({ kind: 'check', text })
  }
}

/** The fields of a sheet that a source gave, or that follow from it. */
export type Given = Partial<SheetInput>

/** One character or creature as it was read. */
export interface Creature {
  readonly source: string
  /** Importing again changes only these fields. */
  readonly given: Given
  /** The same, with defaults for the rest. */
  readonly sheet: Sheet
  /** The skill totals that the source states, by lower-case name. */
  readonly totals: Readonly<Record<string, number>>
  readonly remarks: readonly Remark[]
  /** The land speed that the source prints first, where that is not the one that it moves at. */
  readonly printedSpeed?: number
  /** The source says what its Athletics is, if only that there is none. */
  readonly statesAthletics?: boolean
}

const LONGEST_NAME = 200

const ESSENTIALS: readonly (readonly [string, (given: Given) => unknown])[] = [
  ['name', ({ name }) => name],
  ['size', ({ size }) => size],
  ['level or CR', ({ level }) => level],
  ['Str', ({ abilities }) => abilities?.str],
  ['Dex', ({ abilities }) => abilities?.dex],
  ['Con', ({ abilities }) => abilities?.con],
  ['hit points', ({ maxHp }) => maxHp],
  ['Reflex', ({ reflex }) => reflex],
  ['speed', ({ speeds }) => speeds?.land],
]

/** A copy without the value at the path. An item of a list takes the list with it. */
function without(value: object, [key, ...deeper]: readonly PropertyKey[]): object {
  const { [key ?? '']: inner, ...rest } = value as Record<PropertyKey, unknown>
  const goesDeeper = deeper.length > 0 && typeof inner === 'object' && inner !== null && !Array.isArray(inner)
  return goesDeeper ? { ...rest, [key ?? '']: without(inner, deeper) } : rest
}

/** Fills in the defaults. A value that no sheet can hold is left out with a warning, and the rest is kept. */
export function complete(offered: Given, remarks: Remarks): Pick<Creature, 'given' | 'sheet'> {
  const given = { ...offered, name: offered.name?.trim().slice(0, LONGEST_NAME).trim() || undefined }
  const { height, weight } = TYPICAL_BUILD[given.size ?? 'medium']
  const parsed = sheetSchema.safeParse({
    ...given,
    name: given.name ?? 'Unnamed',
    height: given.height ?? height,
    weight: given.weight === undefined ? weight : given.weight,
  })
  if (parsed.success) return { given, sheet: parsed.data }
  remarks.check(`Left out what a sheet cannot hold. ${field.complaint(parsed.error)}.`)
  const { issues } = parsed.error
  // Dropping faults one by one copies the record for each, so a flood of them takes whole fields.
  const paths = issues.map(({ path }) => (issues.length > 20 ? path.slice(0, 1) : path))
  return complete(paths.reduce(without, given), remarks)
}

export function creatureOf(
  offered: Given,
  remarks: Remarks,
  reading: Omit<Creature, 'given' | 'sheet' | 'remarks'>,
): Creature {
  const { given, sheet } = complete(offered, remarks)
  const build = (['height', 'weight'] as const).filter((key) => given[key] === undefined)
  if (build.length > 0) remarks.worked(`Took the usual ${build.join(' and ')} for its size.`)
  const missing = ESSENTIALS.filter(([, read]) => read(given) === undefined).map(([label]) => label)
  const gaps: Remark[] = missing.length > 0 ? [{ kind: 'missing', text: `Not given: ${missing.join(', ')}.` }] : []
  return { ...reading, given, sheet, remarks: [...gaps, ...remarks.all] }
}

export function warningsOf({ remarks }: Creature): string[] {
  return remarks.filter(({ kind }) => kind !== 'worked').map(({ text }) => text)
}

/** A sheet's owner, unhurt and rested, for asking a ruleset about. */
export function fresh(sheet: Sheet): Character {
  return { id: '', sheet, body: FRESH_BODY }
}

/** A piece of the source, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`
}

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 6): string {
  const more = items.length > most ? ` and ${items.length - most} more` : ''
  return items.slice(0, most).join(', ') + more
}

import type { CampaignView } from '../campaign/campaign'
import type { CommandOf } from '../campaign/commands'
import type { Sheet } from '../character/sheet'
import type { Creature } from './creature'

type Fields = Readonly<Record<string, unknown>>

/** A field that the import and the campaign disagree on. */
export interface Difference {
  /** `abilities.str`. */
  readonly path: string
  readonly ours: unknown
  readonly theirs: unknown
  /** The GM has corrected it since the last import, so the campaign's value stays. */
  readonly kept: boolean
}

/** What importing a creature would save. */
export interface Arrival {
  /** The character that it updates, if any. */
  readonly id: string | null
  readonly sheet: Sheet
  readonly origin: { readonly source: string; readonly sheet: Sheet }
  readonly differences: readonly Difference[]
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The source's list, less what the GM took off and with what the GM put on. */
function mergeLists(base: readonly unknown[], ours: readonly unknown[], theirs: readonly unknown[]): unknown[] {
  const keyOf = (item: unknown): string => JSON.stringify(item, isFields(item) ? Object.keys(item).sort() : null)
  const [was, is, comes] = [base, ours, theirs].map((list) => new Set(list.map(keyOf)))
  const staying = ours.filter((item) => comes?.has(keyOf(item)) || !was?.has(keyOf(item)))
  return [...staying, ...theirs.filter((item) => !was?.has(keyOf(item)) && !is?.has(keyOf(item)))]
}

/** A three-way merge of the fields that `given` has. What differs between `base` and `ours` is a correction. */
function merge(
  given: Fields,
  [base, ours, theirs]: readonly [Fields, Fields, Fields],
  found: Difference[],
  at = '',
): Fields {
  const merged = { ...ours }
  for (const [key, stated] of Object.entries(given)) {
    if (stated === undefined) continue
    const [was, is, comes] = [base[key], ours[key], theirs[key]]
    const path = at + key
    if (isFields(stated)) merged[key] = merge(stated, [was, is, comes] as [Fields, Fields, Fields], found, `${path}.`)
    else if (Array.isArray(is)) {
      const list = mergeLists(was as unknown[], is, comes as unknown[])
      merged[key] = list
      if (JSON.stringify(list) !== JSON.stringify(is)) found.push({ path, ours: is, theirs: list, kept: false })
    } else if (is !== comes && !(is === undefined && comes === 0)) {
      found.push({ path, ours: is, theirs: comes, kept: is !== was })
      if (is === was) merged[key] = comes
    }
  }
  return merged
}

/** Two programs can spell the same accent or space with different characters. */
function nameKey(name = ''): string {
  return name.normalize('NFKC').toLowerCase()
}

/** For each creature, the character of the same name now or when it was last imported. None is matched twice. */
export function namesakesOf(campaign: CampaignView, creatures: readonly Creature[]): (string | null)[] {
  const byName = new Map<string, string[]>()
  const file = (name: string, id: string): void => {
    const ids = byName.get(nameKey(name))
    if (ids) ids.push(id)
    else byName.set(nameKey(name), [id])
  }
  for (const [id, { sheet }] of campaign.all('origin')) file(sheet.name, id)
  for (const [id, { name }] of campaign.all('sheet')) file(name, id)
  for (const ids of byName.values()) ids.reverse()

  const taken = new Set<string>()
  return creatures.map(({ given }) => {
    const ids = byName.get(nameKey(given.name)) ?? []
    let id = ids.pop()
    while (id !== undefined && taken.has(id)) id = ids.pop()
    if (id !== undefined) taken.add(id)
    return id ?? null
  })
}

/** A creature as a new character, or laid over the one with this id. Damage and places are not on a sheet, so they stay. */
export function arrivalOf(campaign: CampaignView, { source, given, sheet }: Creature, id: string | null): Arrival {
  if (id === null) return { id, sheet, origin: { source, sheet }, differences: [] }
  const ours = campaign.get('sheet', id)
  const base = campaign.find('origin', id)?.sheet ?? ours
  const differences: Difference[] = []
  return {
    id,
    sheet: merge(given, [base, ours, sheet], differences) as Sheet,
    origin: { source, sheet: merge(given, [base, base, sheet], []) as Sheet },
    differences,
  }
}

/** One command, and so one step of undo. */
export function importCommand(arrivals: readonly Arrival[]): CommandOf<'save-characters'> {
  return { type: 'save-characters', characters: arrivals.map(({ id, sheet, origin }) => ({ id, sheet, origin })) }
}

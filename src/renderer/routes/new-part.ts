import { partSchema, type Part, type PartInput, type PartKind } from '@core/route/route'
import type { TerrainBook } from '@core/rulebook/common-book'
import { baseDc, terrainTables } from '@core/rulebook/terrain'

const USUAL: { readonly [Kind in PartKind]: Omit<Extract<PartInput, { kind: Kind }>, 'kind'> } = {
  ground: { length: 20 },
  climb: { length: 40, surface: 'ledges' },
  water: { length: 60, surface: 'calm' },
  gap: { length: 10, surface: 'ledges' },
  'high-jump': { length: 4, surface: 'ledges' },
  swing: { length: 30, surface: 'ledges' },
  air: { length: 100, surface: 'level-flight' },
}

/** A part of a usual size, on the easiest footing of its kind. */
export function newPart(book: TerrainBook, kind: PartKind): Part {
  const part = partSchema.parse({ kind, ...USUAL[kind] })
  return 'dc' in part ? { ...part, dc: baseDc(terrainTables(book, kind).surfaces, part) } : part
}

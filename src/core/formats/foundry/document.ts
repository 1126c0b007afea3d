import type { Size } from '../../character/size'
import { ratingOf } from '../stat-block/statistics'

/** A Foundry actor or item. Any field may be missing or of another type, so each is asked for by its path. */
export class Document {
  constructor(private readonly root: unknown) {}

  /** Before Foundry 10 an actor's own fields were under `data`, and since then under `system`. */
  get system(): Document {
    return new Document(this.at('system') ?? this.at('data'))
  }

  at(path: string): unknown {
    return path
      .split('.')
      .reduce(
        (value, key) =>
          typeof value === 'object' && value !== null && Object.hasOwn(value, key)
            ? (value as Record<string, unknown>)[key]
            : undefined,
        this.root,
      )
  }

  /** The first of these that holds a number. A formula is not one. */
  number(...paths: string[]): number | undefined {
    const numbers = paths
      .map((path) => this.at(path))
      .map((value) => (typeof value === 'string' && value.trim() ? Number(value) : value))
    return numbers.find((value): value is number => Number.isFinite(value))
  }

  text(...paths: string[]): string {
    return (
      paths.map((path) => this.at(path)).find((value): value is string => typeof value === 'string' && value !== '') ??
      ''
    )
  }

  list(path: string): Document[] {
    const value = this.at(path)
    return Array.isArray(value) ? value.map((item) => new Document(item)) : []
  }
}

const SIZE_CODES: ReadonlyMap<string, Size> = new Map([
  ['fine', 'fine'],
  ['dim', 'diminutive'],
  ['tiny', 'tiny'],
  ['sm', 'small'],
  ['med', 'medium'],
  ['lg', 'large'],
  ['huge', 'huge'],
  ['grg', 'gargantuan'],
  ['col', 'colossal'],
])

export function sizeOf(system: Document): Size | undefined {
  return SIZE_CODES.get(system.text('traits.actualSize', 'traits.size', 'traits.size.base'))
}

/** Foundry stores a third as 0.33 or 0.3375, and an eighth and a sixth likewise. */
export function challengeOf(system: Document): number | undefined {
  const stored = system.number('details.cr.base', 'details.cr') ?? ratingOf(system.text('details.cr'))
  if (!stored) return undefined
  return stored < 1 && stored > 0 ? 1 / Math.round(1 / stored) : stored
}

/** The skills of both systems that have one name each. */
export const SKILL_NAMES: Readonly<Record<string, string>> = {
  acr: 'acrobatics',
  blc: 'balance',
  clm: 'climb',
  coc: 'concentration',
  esc: 'escape artist',
  fly: 'fly',
  hea: 'heal',
  hid: 'hide',
  jmp: 'jump',
  lis: 'listen',
  mos: 'move silently',
  per: 'perception',
  rid: 'ride',
  spt: 'spot',
  src: 'search',
  ste: 'stealth',
  sur: 'survival',
  swm: 'swim',
  tmb: 'tumble',
  uro: 'use rope',
}

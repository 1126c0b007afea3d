import type { Basis } from './book'
import type { Rulebook } from './ruleset'

export const BASIS_LABELS: Readonly<Record<Basis, string>> = {
  printed: 'As printed',
  reading: 'A reading of the text',
  base: 'From the base game',
  sourcebook: 'From elsewhere in the sourcebook',
  assumed: 'Assumed by Belay',
}

export interface RuleReference {
  readonly id: string
  readonly kind: 'ruling' | 'table'
  readonly title: string
  readonly basis: Basis
}

export function basisOf({ ruleset }: Pick<Rulebook, 'ruleset'>, rulingId: string | undefined): Basis {
  return ruleset.rulings.find(({ id }) => id === rulingId)?.basis ?? 'printed'
}

/** The ruling or the table that an event names. */
export function findRule(rulebook: Pick<Rulebook, 'ruleset'>, id: string): RuleReference | null {
  const { rulings, book } = rulebook.ruleset
  const ruling = rulings.find((one) => one.id === id)
  if (ruling) return { id, kind: 'ruling', title: ruling.title, basis: ruling.basis }
  const table = Object.hasOwn(book, id) ? book[id] : undefined
  return table ? { id, kind: 'table', title: table.title, basis: basisOf(rulebook, table.ruling) } : null
}

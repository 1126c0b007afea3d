import { refuse } from '../refusal'
import { amend, tablesOf, type HouseRule } from '../rulebook/book'
import type { CommonTables } from '../rulebook/common-book'
import type { Rulebook, Ruleset } from '../rulebook/ruleset'
import { prowess } from './prowess'
import { srd35 } from './srd35'
import { unified } from './unified'

export const RULESETS: readonly Ruleset[] = [prowess, unified, srd35]

export const DEFAULT_RULESET = prowess.id

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id)
}

/** A file from a later Belay may name a ruleset that this one lacks. */
export function rulesetName(id: string): string {
  return findRuleset(id)?.name ?? id
}

export function rulesetOf(id: string): Ruleset {
  const known = RULESETS.map((ruleset) => ruleset.id).join(', ')
  return findRuleset(id) ?? refuse(`There is no ruleset "${id}". Belay knows ${known}.`)
}

export function rulebookOf(id: string, houseRules: readonly HouseRule[] = []): Rulebook {
  const ruleset = rulesetOf(id)
  // Amending changes and adds rows but drops none, so the book keeps the shape that its ruleset declared.
  const book = amend(ruleset.book, houseRules) as Rulebook['book']
  return { ruleset, book, tables: tablesOf(book) as unknown as CommonTables }
}

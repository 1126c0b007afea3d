import { ranksIn, type Sheet } from '../character/sheet'
import type { Ruleset, Skill } from '../rulebook/ruleset'
import { DEFAULT_RULESET, rulesetOf, RULESETS } from '../rulesets'
import { count } from '../words'
import type { Creature, Remark } from './creature'

function umbrellaOf({ skills }: Ruleset): Skill | undefined {
  return skills.find(({ activities }) => activities.length > 1)
}

/** The ranks that a source has for an activity. Pathfinder jumps with Acrobatics. */
function ranksFor(sheet: Sheet, activity: string): number {
  return ranksIn(sheet, activity === 'jump' && !('jump' in sheet.ranks) ? 'acrobatics' : activity)
}

/**
 * Proposes ranks for a skill that covers several of the base game's, and the traits that let them count. Under a
 * ruleset with no such skill it proposes the default ruleset's, so that a change of rules finds them there.
 */
export function propose(creature: Creature, ruleset: Ruleset): Creature {
  const { sheet, given } = creature
  const umbrella = umbrellaOf(ruleset) ?? umbrellaOf(rulesetOf(DEFAULT_RULESET))
  if (!umbrella || creature.statesAthletics) return creature
  const ranks: Record<string, number> = {}
  const traits: string[] = []
  const said: string[] = []

  const covered = umbrella.activities.filter((activity) => activity !== 'fly')
  const best = Math.max(...covered.map((activity) => ranksFor(sheet, activity)))
  if (best > 0) {
    ranks[umbrella.id] = best
    said.push(`${umbrella.label}: ${count(best, 'rank')}, the most that it has in ${covered.join(' or ')}.`)
  }
  if (ranksFor(sheet, 'jump') > ranksIn(sheet, 'jump')) {
    ranks.jump = ranksFor(sheet, 'jump')
    said.push(`Jump: ${count(ranks.jump, 'rank')}, from Acrobatics.`)
  }
  const earned = [
    ['practiced-swimmer', ranksIn(sheet, 'swim') > 0, 'ranks in Swim'],
    ['innate-flight', sheet.speeds.fly > 0, 'a fly speed'],
  ] as const
  for (const [id, applies, reason] of earned) {
    // Ticked under any ruleset, so that a change to one that counts it finds it there.
    const owner = RULESETS.find((one) => one.traits.some((known) => known.id === id))
    const trait = owner?.traits.find((known) => known.id === id)
    if (!applies || !trait || sheet.traits.includes(id)) continue
    traits.push(id)
    said.push(`${trait.label}, which counts under ${owner?.name}, since it has ${reason}.`)
  }
  if (said.length === 0) return creature

  const allTraits = traits.length > 0 && { traits: [...sheet.traits, ...traits] }
  return {
    ...creature,
    given: { ...given, ranks: { ...given.ranks, ...ranks }, ...allTraits },
    sheet: { ...sheet, ranks: { ...sheet.ranks, ...ranks }, ...allTraits },
    remarks: [...creature.remarks, ...said.map((text): Remark => ({ kind: 'worked', text }))],
  }
}

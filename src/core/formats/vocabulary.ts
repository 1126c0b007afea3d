import type { Bonus } from '../character/sheet'
import type { Skill } from '../rulebook/ruleset'
import { RULESETS } from '../rulesets'

/** Letters and digits alone, so that case, spaces and punctuation do not tell two names apart. */
export function plain(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')
}

/** The base game's skills for getting about. */
export const MOVEMENT: readonly string[] = ['climb', 'swim', 'jump']

const everySkill = RULESETS.flatMap(({ skills }) => skills)

/** Each skill that some ruleset uses, once, with the minor ones last. */
export const SKILLS: readonly Skill[] = everySkill
  .filter((skill) => skill === everySkill.find(({ id }) => id === skill.id))
  .toSorted((a, b) => Number(a.minor ?? false) - Number(b.minor ?? false))

const SKILL_IDS = new Map(SKILLS.map(({ id, label }) => [plain(label), id]))
const TRAIT_IDS = new Map(RULESETS.flatMap(({ traits }) => traits).map(({ id, label }) => [plain(label), id]))

/** A skill that no ruleset uses goes by its lower-case name, as a plain check does. */
export function skillId(name: string): string {
  return SKILL_IDS.get(plain(name)) ?? name.trim().toLowerCase()
}

export function traitId(name: string): string {
  return TRAIT_IDS.get(plain(name)) ?? name.trim()
}

/** The game that a source was written for. They add up a skill a little differently. */
export type Game = '3.5' | 'Pathfinder'

/** Pathfinder's bonus for a class skill that has a rank in it. */
export function classSkillBonus(skill: string): Bonus {
  return { label: 'class skill', target: skill, type: 'untyped', value: 3 }
}

const FEAT_TRAITS = new Map([
  ['athletic', 'athletic'],
  ['acrobatic', 'acrobatic'],
  ['run', 'run'],
  ['endurance', 'endurance-feat'],
])

/** What these feats do for the skills that Belay tracks. */
export function featBenefits(feats: readonly string[], game: Game): { traits: string[]; bonuses: Bonus[] } {
  const traits = new Set<string>()
  const bonuses = new Map<string, Bonus>()
  const give = (label: string, target: string, value: number): unknown =>
    bonuses.set(`${label} ${target}`, { label, target, type: 'untyped', value })
  for (const feat of feats.map(plain)) {
    // A stat block marks a bonus feat with a raised B, which a paste runs into the name.
    const trait = FEAT_TRAITS.get(feat.replace(/b$/, ''))
    if (trait === 'acrobatic' && game === 'Pathfinder')
      for (const skill of ['acrobatics', 'fly']) give('Acrobatic', skill, 2)
    else if (trait) traits.add(trait)
    if (!feat.startsWith('skillfocus')) continue
    for (const [name, id] of SKILL_IDS) if (feat.includes(name)) give('Skill Focus', id, 3)
  }
  return { traits: [...traits], bonuses: [...bonuses.values()] }
}

/** What levels in one class give to a save. */
export function baseSave(levels: number, good: boolean): number {
  return good && levels > 0 ? 2 + Math.floor(levels / 2) : Math.floor(levels / 3)
}

import type { Bonus } from '../character/sheet'
import type { Game } from './vocabulary'

/** The base game's items that add 5 to a skill, or 10 if they are improved. */
const SKILL_ITEMS: readonly (readonly [pattern: RegExp, skill: string, game?: Game])[] = [
  [/\b(?:ring|gloves)\b.{1,25}climbing/i, 'climb'],
  [/\b(?:ring|gloves)\b.{1,25}swimming/i, 'swim'],
  [/\bring\b.{1,15}jumping|boots.{1,20}springing/i, 'jump'],
  [/boots.{1,6}elvenkind/i, 'acrobatics', 'Pathfinder'],
]

/** What these items, by their names, do for the skills that Belay tracks. */
export function itemBenefits(items: readonly string[], game: Game): { traits: string[]; bonuses: Bonus[] } {
  const bonuses = SKILL_ITEMS.flatMap(([pattern, target, only = game]): Bonus[] => {
    const label = items.find((name) => name.length <= 100 && pattern.test(name))?.trim()
    return label && only === game
      ? [{ label, target, type: 'competence', value: /improved/i.test(label) ? 10 : 5 }]
      : []
  })
  return { bonuses, traits: items.some((name) => /climber.?s kit/i.test(name)) ? ['climbers-kit'] : [] }
}

import { addCheckPenalty, skillModifiers } from '../character/modifiers'
import type { Character } from '../character/profile'
import { ACTIVITIES, type Ability, type Activity } from '../character/sheet'
import { stack, type Modifier } from '../dice/modifier'
import type { Rulebook } from '../rulebook/ruleset'

/** A number on the sheet: the total for an activity or a plain skill, with its breakdown. */
export interface Total {
  readonly id: string
  readonly label: string
  /** The skill whose ranks it uses. */
  readonly skill: string
  readonly modifiers: readonly Modifier[]
}

const ACTIVITY_LABELS: Readonly<Record<Activity, string>> = { climb: 'Climb', swim: 'Swim', jump: 'Jump', fly: 'Fly' }

/** Every total that the ruleset gives a character: its activities first, then its plain skills. */
export function totalsOf({ ruleset, tables }: Pick<Rulebook, 'ruleset' | 'tables'>, character: Character): Total[] {
  const activities = ACTIVITIES.flatMap((id) => {
    const skill = ruleset.skills.find(({ activities }) => activities.includes(id))
    if (!skill) return []
    return {
      id,
      label: ACTIVITY_LABELS[id],
      skill: skill.id,
      modifiers: stack(ruleset.modifiers(tables, character, id)),
    }
  })
  const plain = ruleset.skills
    .filter(({ id }) => !activities.some((total) => total.id === id))
    .map(({ id, label, ability, armourCounts }) => {
      const modifiers = ruleset.plainModifiers?.(tables, character, id) ?? []
      modifiers.unshift(...skillModifiers(character, id, ability))
      if (armourCounts) addCheckPenalty(modifiers, character)
      return { id, label, skill: id, modifiers: stack(modifiers) }
    })
  return [...activities, ...plain]
}

/** A total by its id, or any other skill by its name, with the ability that the GM gives for it. */
export function totalFor(
  rulebook: Pick<Rulebook, 'ruleset' | 'tables'>,
  character: Character,
  skill: string,
  ability: Ability | null,
): Total {
  const id = skill.toLowerCase()
  const known = totalsOf(rulebook, character).find((total) => total.id === id)
  if (known) return known
  return { id, label: skill, skill: id, modifiers: stack(skillModifiers(character, id, ability ?? 'str')) }
}

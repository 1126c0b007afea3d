import { FRESH_BODY } from '@core/character/body'
import { sheetSchema } from '@core/character/sheet'
import type { Rulebook, Skill } from '@core/rulebook/ruleset'
import { totalsOf, type Total } from '@core/scene/skill-check'

/** A skill's part of the grid: its ranks, and then each total that they feed. */
export interface SkillColumns {
  readonly skill: Skill
  readonly totals: readonly Pick<Total, 'id' | 'label'>[]
}

const ANYONE = { id: '', sheet: sheetSchema.parse({ name: 'Anyone' }), body: FRESH_BODY }

export function columnsOf(rulebook: Rulebook): SkillColumns[] {
  const totals = totalsOf(rulebook, ANYONE)
  return rulebook.ruleset.skills
    .filter(({ minor }) => !minor)
    .map((skill) => {
      const fed = totals.filter((total) => total.skill === skill.id)
      // The skill's name is already above its own total.
      const own = fed.length > 1 ? 'Plain' : 'Total'
      return { skill, totals: fed.map(({ id, label }) => ({ id, label: id === skill.id ? own : label })) }
    })
}

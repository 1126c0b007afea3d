import { FRESH_BODY } from '@core/character/body'
import { sheetSchema, type SheetInput } from '@core/character/sheet'
import { courseOf } from '@core/route/course'
import { START } from '@core/route/place'
import { partSchema, type PartInput } from '@core/route/route'
import type { HouseRule } from '@core/rulebook/book'
import { rulebookOf } from '@core/rulesets'
import { NO_RIGGING } from '@core/scene/rigging'
import type { Figure, Stage } from '@core/scene/step'

export const CLIMBER: SheetInput = { name: 'Mira', abilities: { con: 14 }, ranks: { athletics: 7 }, maxHp: 26 }

export function figureOf(sheet: SheetInput): Figure {
  return { id: sheet.name, sheet: sheetSchema.parse(sheet), body: FRESH_BODY, place: START, threatened: false }
}

/** The climber at the foot of a wall, under the Prowess rules. */
export function wallStage(wall: Omit<PartInput, 'kind'> & { dc: number }, houseRules: HouseRule[] = []): Stage {
  return {
    rulebook: rulebookOf('prowess', houseRules),
    course: courseOf([partSchema.parse({ kind: 'climb', ...wall })]),
    rigging: NO_RIGGING,
    figures: [figureOf(CLIMBER)],
  }
}

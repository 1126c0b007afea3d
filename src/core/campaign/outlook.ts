import { figureAtStart } from './stage'
import type { Character } from '../character/profile'
import { courseOf } from '../route/course'
import { partName } from '../route/part-label'
import type { Part } from '../route/route'
import type { Rulebook } from '../rulebook/ruleset'
import { barred, poisedFor } from '../scene/barred'
import { hopeless, tenSucceeds, travelAction, usualTechniques } from '../scene/plan'
import { NO_RIGGING } from '../scene/rigging'
import { Step, type Figure } from '../scene/step'
import { turnOf } from '../scene/turn'

/** From best to worst. */
const VERDICTS = ['free', 'ten', 'roll', 'stuck'] as const
export type Verdict = (typeof VERDICTS)[number]

/** How someone stands with the hardest part of a route, before any die is rolled. */
export interface Outlook {
  readonly verdict: Verdict
  /** Why they are stuck, or where they must roll. */
  readonly reason: string | null
}

function outlookOn(rulebook: Rulebook, figure: Figure, part: Part): Outlook {
  const step = new Step({ rulebook, course: courseOf([part]), rigging: NO_RIGGING, figures: [figure] })
  const actor = step.actor(figure.id)
  const dives = part.kind === 'water' && !part.farSide && !part.roofed && part.depth > 0
  // The water may be harder under its surface.
  if (part.kind === 'water' && (dives || part.roofed)) actor.setPlace({ status: 'swimming', depth: part.depth / 2 })
  const toward = dives ? 'down' : 'onward'
  const action = travelAction(step, actor, toward)
  const plain = turnOf(action, { toward, techniques: usualTechniques(step, poisedFor(step, actor, turnOf(action))) })
  const turn = action === 'move' && !barred(step, actor, { ...plain, moves: 2 }) ? { ...plain, moves: 2 } : plain

  const reason = barred(step, actor, turn) ?? hopeless(step, actor, turn)
  if (reason) return { verdict: 'stuck', reason }
  const unchecked = action !== 'move' && step.ruleset.prospect(step, poisedFor(step, actor, turn), turn).dc === null
  if (part.kind === 'ground' || unchecked) return { verdict: 'free', reason: null }
  return { verdict: tenSucceeds(step, actor, turn) ? 'ten' : 'roll', reason: null }
}

/** Each part is tried by itself, so a jump is given the ground before it as its room. */
function alone(part: Part, before: Part | undefined): Part {
  return 'room' in part && before?.kind === 'ground' ? { ...part, room: before.length } : part
}

export function outlookOf(
  rulebook: Rulebook,
  parts: readonly Part[],
  character: Character,
  threatened: boolean,
): Outlook {
  const figure = { ...figureAtStart(character), threatened }
  const each = parts.map((part, index) => ({
    where: partName(part),
    ...outlookOn(rulebook, figure, alone(part, parts[index - 1])),
  }))
  const verdict = VERDICTS.findLast((one) => each.some((outlook) => outlook.verdict === one)) ?? 'free'
  const hardest = each.filter((outlook) => outlook.verdict === verdict)
  const [first] = hardest
  if (!first || parts.length === 1) return { verdict, reason: first?.reason ?? null }
  if (first.reason) return { verdict, reason: `${first.where}: ${first.reason}` }
  return { verdict, reason: verdict === 'roll' ? hardest.map(({ where }) => where).join(', ') : null }
}

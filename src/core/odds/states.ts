import type { Body } from '../character/body'
import { healthOf } from '../character/health'
import type { Place } from '../route/place'
import type { Figure } from '../scene/step'
import { Catalogue } from './catalogue'
import { ACTS, BODIES, PLACES } from './likeness'

/** A place, numbered so that chances can be kept in an array. */
export interface PlaceState {
  readonly id: number
  readonly place: Place
}

export interface BodyState {
  readonly id: number
  readonly body: Body
}

/** Only the end of a turn reads these. Leaving them out lets one turn's movement serve every round. */
const BLANK_LEDGER = { exertion: 0, fatigueChecks: 0, rested: 0, labour: 0, deepTurns: 0 } satisfies Partial<Body>

/** A body as it is after a movement that was worked out for its gait, and that turned that gait into `moved`. */
export function afterMoving(body: Body, gait: Body, moved: Body): Body {
  if (moved === gait) return body
  const { exertion, fatigueChecks, rested, labour, deepTurns, effects } = body
  const ledger: Record<keyof typeof BLANK_LEDGER, number> = { exertion, fatigueChecks, rested, labour, deepTurns }
  return { ...moved, ...ledger, effects, nonlethal: body.nonlethal + moved.nonlethal - gait.nonlethal }
}

/** Gives equal places, bodies and efforts one identity each, which is what lets paths merge. */
export class States {
  readonly places = new Catalogue(PLACES, (id, place): PlaceState => ({ id, place }))
  readonly bodies = new Catalogue(BODIES, (id, body): BodyState => ({ id, body }))
  readonly acts = new Catalogue(ACTS, (_, acted) => acted)

  constructor(private readonly figure: Figure) {}

  place(id: number): PlaceState {
    return this.places.entries[id] as PlaceState
  }

  /** As much of a body as can change how it moves. */
  gait({ body }: BodyState): BodyState {
    const { id, sheet } = this.figure
    return this.bodies.entryFor({
      ...body,
      ...BLANK_LEDGER,
      nonlethal: healthOf({ id, sheet, body }) === 'well' ? 0 : body.nonlethal,
      effects: body.effects.map((effect) => ({ ...effect, rounds: null })),
    })
  }
}

import type { Body } from '../character/body'
import { healthOf } from '../character/health'
import type { Place } from '../route/place'
import type { Figure } from '../scene/step'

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

/** Whether two pieces of plain data of one type are equal. */
export function alike<Data>(a: Data, b: Data): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  for (const key in a) if (a[key] !== b[key] && !alike(a[key], b[key])) return false
  return Object.keys(a).length === Object.keys(b).length
}

/** A body as it is after a movement that was worked out for its gait, and that turned that gait into `moved`. */
export function afterMoving(body: Body, gait: Body, moved: Body): Body {
  if (moved === gait) return body
  const { exertion, fatigueChecks, rested, labour, deepTurns, effects } = body
  const ledger: Record<keyof typeof BLANK_LEDGER, number> = { exertion, fatigueChecks, rested, labour, deepTurns }
  return { ...moved, ...ledger, effects, nonlethal: body.nonlethal + moved.nonlethal - gait.nonlethal }
}

/** Gives equal places and equal bodies one identity, which is what lets paths merge. */
export class States {
  readonly places: PlaceState[] = []
  private readonly placesNear = new Map<number, PlaceState[]>()
  private readonly bodies = new Map<string, BodyState>()
  private readonly gaits: BodyState[] = []

  constructor(private readonly figure: Figure) {}

  place(place: Place): PlaceState {
    const hash = (place.along * 64 + place.depth * 4099 + place.part * 65_537 + place.status.length) | 0
    let near = this.placesNear.get(hash)
    if (!near) this.placesNear.set(hash, (near = []))
    for (const state of near) if (alike(state.place, place)) return state
    const state = { id: this.places.length, place }
    near.push(state)
    this.places.push(state)
    return state
  }

  body(body: Body): BodyState {
    const key = JSON.stringify(body)
    let state = this.bodies.get(key)
    if (!state) this.bodies.set(key, (state = { id: this.bodies.size, body }))
    return state
  }

  /** As much of a body as can change how it moves. */
  gait({ id, body }: BodyState): BodyState {
    return (this.gaits[id] ??= this.body({
      ...body,
      ...BLANK_LEDGER,
      nonlethal: healthOf({ ...this.figure, body }) === 'well' ? 0 : body.nonlethal,
      effects: body.effects.map((effect) => ({ ...effect, rounds: null })),
    }))
  }
}

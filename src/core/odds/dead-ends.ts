import type { Body } from '../character/body'
import { ageEffects } from '../scene/rest'
import { Step } from '../scene/step'
import type { Movements } from './movement'
import type { Footing, ShortSteps } from './short-steps'
import type { BodyState, PlaceState, States } from './states'
import { isLaidOut, stageAt, type Venture } from './venture'

/** Finds where a plan can take someone no farther, so that their chance is not carried round for ever. */
export class DeadEnds {
  /** Whether a footing leads to any ending, where that has been asked. */
  private readonly live = new Map<Footing, boolean>()

  constructor(
    private readonly venture: Venture,
    private readonly states: States,
    private readonly steps: ShortSteps,
    private readonly movements: Movements,
  ) {}

  /** Whether every turn from here is both safe and useless, and stays so as their effects run out. */
  has(at: PlaceState, state: BodyState): boolean {
    if (isLaidOut(this.venture.figure, at.place, state.body)) return true
    const footing = this.steps.footing(at, this.states.gait(state))
    if (this.live.get(footing) ?? this.search(footing)) return false
    const later = this.afterNextEffect(at, state.body)
    return later === null || this.has(at, this.states.bodies.entryFor(later))
  }

  private afterNextEffect({ place }: PlaceState, body: Body): Body | null {
    const rounds = Math.min(...body.effects.map((effect) => effect.rounds ?? Infinity))
    if (rounds === Infinity) return null
    const step = new Step(stageAt(this.venture, place, body))
    const actor = step.actor(this.venture.figure.id)
    ageEffects(step, actor, rounds)
    return actor.body
  }

  private search(start: Footing): boolean {
    const { live, states } = this
    const cameFrom = new Map<Footing, Footing | undefined>([[start, undefined]])
    for (const footing of cameFrom.keys()) {
      const { spreads, landings } = this.movements.from(footing)
      const ends = landings.length > 0 || spreads.some(({ closing }) => closing.finished || closing.body.body.breath)
      if (ends || live.get(footing)) {
        for (let on: Footing | undefined = footing; on; on = cameFrom.get(on)) live.set(on, true)
        return true
      }
      for (const { closing, places } of spreads) {
        const gait = states.gait(closing.body)
        for (const id of places) {
          const next = this.steps.footing(states.place(id), gait)
          if (!cameFrom.has(next)) cameFrom.set(next, footing)
        }
      }
    }
    for (const footing of cameFrom.keys()) live.set(footing, false)
    return false
  }
}

import type { Ask, Rule } from '../dice/ask'
import type { Place } from '../route/place'
import { isTumbling, tumble } from '../scene/fall'
import { Step, type Actor } from '../scene/step'
import type { Acted } from '../scene/take-turn'
import { branch } from './branch'
import type { Budget } from './budget'
import { optionsFor, optionsIgnoringPools, type Option } from './options'
import type { BodyState, PlaceState, States } from './states'
import { begin, feetFallen, placeOf, stageAt, type Venture } from './venture'

/** A body in a place: at the start or the end of a turn's movement, or between two stretches of a fall. */
export interface Footing {
  readonly id: number
  readonly at: PlaceState
  readonly body: BodyState
  readonly tumbling: boolean
  readonly y: number
}

/** One way that a short step can go. */
export interface Link {
  readonly chance: number
  readonly to: Footing
  /** Feet of a fall that reached the bottom, or 0. */
  readonly fallen: number
}

export interface Opening extends Link {
  readonly acted: Acted | null
  /** The elevation at which the fall that it leaves them in began. */
  readonly from: number
}

/** What the landing does is worked out later, and once for each height. */
function optionsUntilLanded(ask: Ask, step: Step): readonly Option[] {
  return feetFallen(step) > 0 ? optionsIgnoringPools(ask) : optionsFor(ask)
}

/** Branches the rules of movement. */
export class ShortSteps {
  private readonly footings: (Footing | undefined)[][] = []
  private readonly tumbles: (readonly Link[] | undefined)[] = []
  private count = 0

  constructor(
    private readonly venture: Venture,
    private readonly states: States,
    private readonly budget: Budget,
  ) {}

  footing(at: PlaceState, body: BodyState): Footing {
    const row = (this.footings[body.id] ??= [])
    const known = row[at.id]
    if (known) return known
    const actor = new Step(stageAt(this.venture, at.place, body.body)).actor(this.venture.figure.id)
    return (row[at.id] = { id: this.count++, at, body, tumbling: isTumbling(actor), y: actor.point.y })
  }

  /** The action of the turn that is taken from here. */
  openings(footing: Footing): Opening[] {
    const step = new Step(stageAt(this.venture, footing.at.place, footing.body.body))
    const turn = this.venture.choose(step, step.actor(this.venture.figure.id))
    const openings: Opening[] = []
    this.explore(
      footing,
      (scratch, actor) => begin(scratch, actor, turn),
      (chance, to, fallen, actor, acted) =>
        openings.push({
          chance,
          to,
          fallen,
          acted: acted && this.states.acts.entryFor(acted),
          from: actor.place.fall?.from ?? to.y,
        }),
    )
    return openings
  }

  /** The next stretch of a fall, which is the same wherever the fall began. */
  tumblesFrom(footing: Footing): readonly Link[] {
    const known = this.tumbles[footing.id]
    if (known) return known
    const links: Link[] = []
    this.explore(footing, tumble, (chance, to, fallen) => links.push({ chance, to, fallen }))
    return (this.tumbles[footing.id] = links)
  }

  private explore<Result>(
    { at, body }: Footing,
    rule: (step: Step, actor: Actor) => Rule<Result>,
    found: (chance: number, to: Footing, fallen: number, actor: Actor, result: Result) => void,
  ): void {
    const { venture, states } = this
    branch(this.budget, stageAt(venture, at.place, body.body), venture.figure.id, {
      rule,
      options: optionsUntilLanded,
      outcome: (chance, step, actor, result) => {
        const fallen = feetFallen(step)
        const place = actor.place === at.place ? at : states.places.entryFor(forgetOrigin(actor))
        const moved = fallen > 0 || actor.body === body.body ? body : states.bodies.entryFor(actor.body)
        found(chance, this.footing(place, moved), fallen, actor, result)
      },
    })
  }
}

/** Where a fall began only sizes its damage, so all who tumble past one spot are in one state. */
function forgetOrigin(actor: Actor): Place {
  const { place } = actor
  return place.fall && isTumbling(actor) ? { ...place, fall: { ...place.fall, from: actor.point.y } } : placeOf(actor)
}

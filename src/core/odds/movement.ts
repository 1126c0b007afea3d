import type { Place } from '../route/place'
import type { Acted } from '../scene/take-turn'
import type { Scatter } from './scatter'
import type { Footing, Opening, ShortSteps } from './short-steps'
import type { BodyState, PlaceState } from './states'
import { isFinished } from './venture'

/** All that the end of a turn can see of the movement before it. */
export interface Closing {
  readonly acted: Acted
  readonly body: BodyState
  /** One of the places that it stands for. They differ only in how far along they are. */
  readonly place: Place
  readonly finished: boolean
}

/** The places that a turn can lead to with one closing, and the chance of each. */
export interface Spread extends Scatter {
  readonly closing: Closing
}

/** A fall that reaches the bottom. */
export interface Landing {
  readonly at: PlaceState
  readonly feet: number
  chance: number
}

/** A whole turn's movement from one footing, with its falls seen through to their ends. */
export interface Movement {
  readonly spreads: Spread[]
  readonly landings: Landing[]
}

/** A fall is followed no farther once it is this unlikely, which is past what a double can add to 1. */
const NEGLIGIBLE = 1e-20

function endsAlike(a: Place, b: Place): boolean {
  return a.part === b.part && a.way === b.way && a.status === b.status && a.depth === b.depth
}

/** Works each turn's movement out once, however many rounds it is needed in. */
export class Movements {
  private readonly known: (Movement | undefined)[] = []
  private readonly closings: (Closing[] | undefined)[] = []
  /** Scratch for one fall: the chance that is waiting at each footing. */
  private readonly waiting: number[] = []

  constructor(private readonly steps: ShortSteps) {}

  from(footing: Footing): Movement {
    return (this.known[footing.id] ??= this.workOut(footing))
  }

  private workOut(footing: Footing): Movement {
    const movement: Movement = { spreads: [], landings: [] }
    const openings = this.steps.openings(footing)
    let falls: Opening[] = []
    for (const opening of openings) {
      const { chance, to, fallen, acted } = opening
      if (fallen > 0 || !acted) land(movement, to.at, fallen, chance)
      else if (to.tumbling) falls.push(opening)
      else this.arrive(movement, acted, to, chance)
    }
    for (let [first] = falls; first?.acted; [first] = falls) {
      const { acted, from } = first
      const together = falls.filter((fall) => fall.from === from && fall.acted === acted)
      this.seeThrough(movement, acted, from, together)
      falls = falls.filter((fall) => !together.includes(fall))
    }
    return movement
  }

  /** Lets the chance of a fall run down the wall, from the top, so that each footing is passed only once. */
  private seeThrough(movement: Movement, acted: Acted, from: number, falls: readonly Opening[]): void {
    const { waiting } = this
    const lowestFirst: Footing[] = []
    const stops: Footing[] = []
    const reach = (to: Footing, chance: number): void => {
      while (waiting.length <= to.id) waiting.push(0)
      const before = waiting[to.id] ?? 0
      waiting[to.id] = before + chance
      if (before > 0) return
      if (!to.tumbling) return void stops.push(to)
      let index = lowestFirst.length
      for (let above; (above = lowestFirst[index - 1]) && above.y > to.y; index--) lowestFirst[index] = above
      lowestFirst[index] = to
    }
    const take = ({ id }: Footing): number => {
      const chance = waiting[id] ?? 0
      waiting[id] = 0
      return chance
    }

    for (const { to, chance } of falls) reach(to, chance)
    for (let footing = lowestFirst.pop(); footing; footing = lowestFirst.pop()) {
      const here = take(footing)
      if (here < NEGLIGIBLE) continue
      for (const { chance, to, fallen } of this.steps.tumblesFrom(footing)) {
        if (fallen > 0) land(movement, to.at, from - footing.y + fallen, here * chance)
        else reach(to, here * chance)
      }
    }
    for (const stop of stops) this.arrive(movement, acted, stop, take(stop))
  }

  private arrive({ spreads }: Movement, acted: Acted, { at, body }: Footing, chance: number): void {
    const { place } = at
    const finished = isFinished(place)
    const fits = (closing: Closing): boolean =>
      closing.body === body &&
      closing.acted === acted &&
      closing.finished === finished &&
      endsAlike(closing.place, place)

    let spread = spreads.find(({ closing }) => fits(closing))
    if (!spread) {
      const closings = (this.closings[body.id] ??= [])
      let closing = closings.find(fits)
      if (!closing) closings.push((closing = { acted, body, place, finished }))
      spreads.push((spread = { closing, places: [], chances: [] }))
    }
    spread.places.push(at.id)
    spread.chances.push(chance)
  }
}

function land({ landings }: Movement, at: PlaceState, feet: number, chance: number): void {
  const same = landings.find((landing) => landing.at === at && landing.feet === feet)
  if (same) same.chance += chance
  else landings.push({ at, feet, chance })
}

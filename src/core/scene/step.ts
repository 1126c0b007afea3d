import type { Body } from '../character/body'
import type { Character } from '../character/profile'
import type { Sheet } from '../character/sheet'
import type { GameEvent, Happening, Particulars } from '../log/event'
import { refuse } from '../refusal'
import { legAt, pointOf, type Course, type Leg, type Point } from '../route/course'
import type { Place } from '../route/place'
import type { Part } from '../route/route'
import type { CommonTables } from '../rulebook/common-book'
import type { Rulebook, Ruleset } from '../rulebook/ruleset'
import type { Rigging } from './rigging'

/** A character in a scene. */
export interface Figure extends Character {
  readonly place: Place
  readonly threatened: boolean
}

/** All that the rules can see. */
export interface Stage<T extends CommonTables = CommonTables> {
  readonly rulebook: Rulebook<T>
  readonly course: Course
  readonly rigging: Rigging
  readonly figures: readonly Figure[]
}

/** A figure while a step runs. Its body and place are replaced, never changed in place. */
export class Actor implements Figure {
  readonly id: string
  readonly sheet: Sheet
  readonly threatened: boolean
  body: Body
  place: Place

  constructor(
    figure: Figure,
    private readonly course: Course,
  ) {
    this.id = figure.id
    this.sheet = figure.sheet
    this.threatened = figure.threatened
    this.body = figure.body
    this.place = figure.place
  }

  get name(): string {
    return this.sheet.name
  }

  get leg(): Leg {
    return legAt(this.course, this.place)
  }

  /** The part of the route that they are on or beneath. */
  get routePart(): Part {
    return legAt(this.course, { part: this.place.part, way: 'route' }).part
  }

  get point(): Point {
    return pointOf(this.course, this.place)
  }

  setBody(change: Partial<Body>): void {
    this.body = { ...this.body, ...change }
  }

  setPlace(change: Partial<Place>): void {
    this.place = { ...this.place, ...change }
  }
}

/** The scratch paper of one step. The stage is left untouched, so a step can be dropped or run again. */
export class Step<T extends CommonTables = CommonTables> {
  readonly ruleset: Ruleset<T>
  readonly book: Rulebook['book']
  readonly tables: T
  readonly course: Course
  readonly actors: readonly Actor[]
  readonly events: GameEvent[] = []
  /** Those whose falls are still to be resolved, in the order in which they came off. */
  readonly fallers: Actor[] = []
  rigging: Rigging

  constructor({ rulebook, course, rigging, figures }: Stage<T>) {
    this.ruleset = rulebook.ruleset
    this.book = rulebook.book
    this.tables = rulebook.tables
    this.course = course
    this.rigging = rigging
    this.actors = figures.map((figure) => new Actor(figure, course))
  }

  /** A copy to try something out on. */
  fork(): Step<T> {
    return new Step({ rulebook: this, course: this.course, rigging: this.rigging, figures: this.actors })
  }

  actor(id: string): Actor {
    return this.actors.find((actor) => actor.id === id) ?? refuse('That character is not in this scene.')
  }

  tell(actor: Actor, what: Happening, rule: string, particulars?: Particulars): void {
    this.events.push({ type: 'happened', who: actor.id, what, rule, ...particulars })
  }
}

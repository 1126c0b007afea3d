import type { Body } from '../character/body'
import { endTurn } from '../scene/take-turn'
import { branch } from './branch'
import type { Budget } from './budget'
import { DeadEnds } from './dead-ends'
import { Movements, type Closing, type Landing, type Movement } from './movement'
import { Adder, totalOf, type Scatter } from './scatter'
import { ShortSteps } from './short-steps'
import { afterMoving, States, type BodyState } from './states'
import { Tally, type Ending } from './tally'
import { isFinished, stageAt, type Venture } from './venture'

/** Carrying stops when what is unresolved is under this share of the chance of finishing. */
export const TOLERANCE = 1e-9

/** A state this much less likely than that is left unresolved, while there is room for it. */
const SLIGHT = 1e-6

/** Below this a double has begun to lose digits. */
const VANISHING = 1e-300

/** One body, and all that is known of it. Most are only ever arrived at, so their maps are made when needed. */
interface Level {
  readonly state: BodyState
  gait: BodyState | null
  /** What the end of a turn makes of it, by closing. */
  ends: Map<Closing, readonly End[]> | null
  /** Its chance of taking each movement that may end in a fall. */
  risked: Map<Movement, number> | null
  /** Its chance of coming to any other ending. */
  ended: number
  arrivals: Arrivals | null
}

/** Where this round's turns lead to one body, and the chance of each of those turns. */
interface Arrivals {
  readonly scatters: Scatter[]
  readonly weights: number[]
}

interface End {
  chance: number
  readonly level: Level
}

/** A fall to the bottom, and the body that takes it. */
export interface Impact extends Landing {
  readonly body: Body
}

/** Carries the chance of every state forward, a round at a time. */
class Solver {
  readonly tally: Tally
  readonly levels = new Map<BodyState, Level>()
  private readonly states: States
  private readonly steps: ShortSteps
  private readonly movements: Movements
  private readonly deadEnds: DeadEnds
  private readonly adder = new Adder()
  /** By gait and place. Null is a dead end. */
  private readonly visited = new Map<BodyState, (Movement | null | undefined)[]>()
  private occupied: Level[] = []
  private round = 0
  private setAside = 0
  private exploring = true

  constructor(
    private readonly venture: Venture,
    private readonly budget: Budget,
  ) {
    this.tally = new Tally(venture.figure)
    this.states = new States(venture.figure)
    this.steps = new ShortSteps(venture, this.states, budget)
    this.movements = new Movements(this.steps)
    this.deadEnds = new DeadEnds(venture, this.states, this.steps, this.movements)
  }

  run(): void {
    const { place, body } = this.venture.figure
    if (isFinished(place)) return this.end('finish', this.levelOf(body), 1)
    this.arrive(this.levelOf(body), { places: [this.states.places.entryFor(place).id], chances: [1] }, 1)

    for (;;) {
      const present = this.occupied.map((level) => [level, this.gather(level)] as const)
      const unresolved = present.reduce((all, [, scatter]) => all + totalOf(scatter), 0)
      if (unresolved < VANISHING || unresolved + this.setAside < this.allowance) return
      this.occupied = []
      this.exploring = false
      this.round++
      for (const [level, scatter] of present) this.carry(level, scatter)
    }
  }

  /** Until someone has finished, there is hope for as long as new ground is being reached. */
  private get allowance(): number {
    return TOLERANCE * (this.tally.finish || (this.exploring ? 0 : 1))
  }

  private gather(level: Level): Scatter {
    const { scatters, weights } = level.arrivals as Arrivals
    level.arrivals = null
    const scatter = this.adder.sum(scatters, weights, this.states.places.entries.length)
    this.budget.spendStates(scatter.places.length)
    return scatter
  }

  private gaitOf(level: Level): BodyState {
    return (level.gait ??= this.states.gait(level.state))
  }

  private carry(level: Level, { places, chances }: Scatter): void {
    const gait = this.gaitOf(level)
    let visited = this.visited.get(gait)
    if (!visited) this.visited.set(gait, (visited = []))
    const allowance = TOLERANCE * this.tally.finish
    for (let index = 0; index < places.length; index++) {
      const id = places[index] as number
      const here = chances[index] as number
      if (here <= allowance * SLIGHT && this.setAside <= allowance / 2) {
        this.setAside += here
        continue
      }
      if (visited[id] === undefined) visited[id] = this.explore(level.state, gait, id)
      const movement = visited[id]
      if (movement) this.takeTurn(level, movement, here)
      else this.end('stuck', level, here)
    }
  }

  private explore(state: BodyState, gait: BodyState, id: number): Movement | null {
    const at = this.states.place(id)
    this.exploring = true
    return this.deadEnds.has(at, state) ? null : this.movements.from(this.steps.footing(at, gait))
  }

  private takeTurn(level: Level, movement: Movement, here: number): void {
    if (movement.landings.length > 0) {
      const risked = (level.risked ??= new Map())
      risked.set(movement, (risked.get(movement) ?? 0) + here)
    }
    for (const spread of movement.spreads) {
      const { closing } = spread
      for (const { chance, level: next } of level.ends?.get(closing) ?? this.closeTurn(level, closing)) {
        if (closing.finished) this.end('finish', next, here * chance * totalOf(spread))
        else if (next.state.body.drowning > 0) this.end('drown', next, here * chance * totalOf(spread))
        else this.arrive(next, spread, here * chance)
      }
    }
  }

  private arrive(level: Level, scatter: Scatter, weight: number): void {
    if (!level.arrivals) this.occupied.push(level)
    const { scatters, weights } = (level.arrivals ??= { scatters: [], weights: [] })
    scatters.push(scatter)
    weights.push(weight)
  }

  /** The end of the turn is run once for each body, and not for each place. */
  private closeTurn(level: Level, closing: Closing): readonly End[] {
    const { acted, body: moved, place } = closing
    const body = afterMoving(level.state.body, this.gaitOf(level).body, moved.body)
    const ends: End[] = []
    branch(this.budget, stageAt(this.venture, place, body), this.venture.figure.id, {
      rule: (step, actor) => endTurn(step, actor, acted),
      outcome: (chance, _, actor) => {
        const next = actor.body === level.state.body ? level : this.levelOf(actor.body)
        const same = ends.find((end) => end.level === next)
        if (same) same.chance += chance
        else ends.push({ chance, level: next })
      },
    })
    level.ends ??= new Map()
    level.ends.set(closing, ends)
    return ends
  }

  private levelOf(body: Body): Level {
    const state = this.states.bodies.entryFor(body)
    let level = this.levels.get(state)
    if (!level) {
      level = { state, gait: null, ends: null, risked: null, ended: 0, arrivals: null }
      this.levels.set(state, level)
    }
    return level
  }

  private end(ending: Ending, level: Level, chance: number): void {
    this.tally.end(ending, this.round, chance)
    level.ended += chance
  }
}

/** Every ending but the falls, which are left for the caller to weigh if it cares what they do. */
export function solve(venture: Venture, budget: Budget): { tally: Tally; impacts: Iterable<Impact> } {
  const solver = new Solver(venture, budget)
  solver.run()
  const { tally, levels } = solver
  for (const { state, ended } of levels.values()) if (ended > 0) tally.leave(state.body, ended)
  return { tally, impacts: impactsOf(levels.values()) }
}

function* impactsOf(levels: Iterable<Level>): Generator<Impact> {
  for (const { state, risked } of levels) {
    for (const [{ landings }, here] of risked ?? []) {
      for (const { at, feet, chance } of landings) yield { at, feet, chance: here * chance, body: state.body }
    }
  }
}

import type { Body } from '../character/body'
import { endTurn } from '../scene/take-turn'
import { branch } from './branch'
import type { Budget } from './budget'
import { Movements, type Closing, type Landing, type Movement } from './movement'
import { ShortSteps } from './short-steps'
import { afterMoving, States, type BodyState, type PlaceState } from './states'
import { Tally, type Ending } from './tally'
import { isFinished, stageAt, type Venture } from './venture'

/** Carrying stops when what is unresolved is under this share of the chance of finishing. */
export const TOLERANCE = 1e-9

/** A state this much less likely than that is left unresolved, while there is room for it. */
const SLIGHT = 1e-6

/** Below this a double has begun to lose digits. */
const VANISHING = 1e-300

/** One body, and all that is known of it. */
interface Level {
  readonly state: BodyState
  readonly gait: BodyState
  /** What the end of a turn makes of it, by closing. */
  readonly ends: Map<number, readonly End[]>
  /** Its chance of being at each place when the next round begins. */
  next: Float64Array | null
  /** Its chance of coming to an ending other than a fall. */
  ended: number
  /** Its chance of taking each movement that may end in a fall. */
  readonly risked: Map<Movement, number>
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
  /** By gait and place. Null is a dead end. */
  private readonly visited: (Movement | null | undefined)[][] = []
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
    this.movements = new Movements(this.steps, this.states)
  }

  run(): void {
    const { place, body } = this.venture.figure
    const start = this.states.place(place)
    if (isFinished(place)) return this.end('finish', this.levelOf(body), 1)
    this.chancesOf(this.levelOf(body))[start.id] = 1

    for (;;) {
      const present = this.occupied.map((level) => [level, level.next as Float64Array] as const)
      let unresolved = 0
      for (const [level, chances] of present) {
        level.next = null
        for (let id = 0; id < chances.length; id++) unresolved += chances[id] as number
      }
      if (unresolved < VANISHING || unresolved + this.setAside < this.allowance) return
      this.occupied = []
      this.exploring = false
      this.round++
      // Every place that this round can reach gets its number before any array is sized.
      for (const [level, chances] of present) this.survey(level, chances)
      for (const [level, chances] of present) this.carry(level, chances)
    }
  }

  /** Until someone has finished, there is hope for as long as new ground is being reached. */
  private get allowance(): number {
    return TOLERANCE * (this.tally.finish || (this.exploring ? 0 : 1))
  }

  private survey(level: Level, chances: Float64Array): void {
    const visited = (this.visited[level.gait.id] ??= [])
    const allowance = TOLERANCE * this.tally.finish
    let states = 0
    for (let id = 0; id < chances.length; id++) {
      const chance = chances[id] as number
      if (chance === 0) continue
      states++
      if (chance < allowance * SLIGHT && this.setAside < allowance / 2) {
        this.setAside += chance
        chances[id] = 0
      } else if (visited[id] === undefined) {
        const footing = this.steps.footing(this.states.places[id] as PlaceState, level.gait)
        visited[id] = this.movements.isDeadEnd(footing) ? null : this.movements.from(footing)
        this.exploring = true
      }
    }
    this.budget.spendStates(states)
  }

  private carry(level: Level, chances: Float64Array): void {
    const visited = this.visited[level.gait.id] ?? []
    for (let id = 0; id < chances.length; id++) {
      const here = chances[id] as number
      if (here === 0) continue
      const movement = visited[id]
      if (!movement) {
        this.end('stuck', level, here)
        continue
      }
      if (movement.landings.length > 0) level.risked.set(movement, (level.risked.get(movement) ?? 0) + here)
      for (const spread of movement.spreads) {
        for (const end of level.ends.get(spread.closing.id) ?? this.closeTurn(level, spread.closing)) {
          const { places, chances: shares } = spread
          const chance = here * end.chance
          if (spread.closing.finished || end.level.state.body.drowning > 0) {
            const total = shares.reduce((all, share) => all + share)
            this.end(spread.closing.finished ? 'finish' : 'drown', end.level, chance * total)
            continue
          }
          const next = this.chancesOf(end.level)
          for (let index = 0; index < places.length; index++) {
            const to = places[index] as number
            next[to] = (next[to] as number) + chance * (shares[index] as number)
          }
        }
      }
    }
  }

  /** The end of the turn is run once for each body, and not for each place. */
  private closeTurn(level: Level, { id, acted, body: moved, place }: Closing): readonly End[] {
    const body = afterMoving(level.state.body, level.gait.body, moved.body)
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
    level.ends.set(id, ends)
    return ends
  }

  private levelOf(body: Body): Level {
    const state = this.states.body(body)
    let level = this.levels.get(state)
    if (!level) {
      level = { state, gait: this.states.gait(state), ends: new Map(), next: null, ended: 0, risked: new Map() }
      this.levels.set(state, level)
    }
    return level
  }

  private chancesOf(level: Level): Float64Array {
    if (level.next) return level.next
    this.occupied.push(level)
    return (level.next = new Float64Array(this.states.places.length))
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
    for (const [{ landings }, here] of risked) {
      for (const { at, feet, chance } of landings) yield { at, feet, chance: here * chance, body: state.body }
    }
  }
}

import { skillModifiers } from '../../character/modifiers'
import { hasTrait } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import { add, sum, type Modifier } from '../../dice/modifier'
import type { Prospect, Technique } from '../../rulebook/ruleset'
import { baseDc, conditionModifiers } from '../../rulebook/terrain'
import { check } from '../../scene/check'
import { comeOff, hitBottom } from '../../scene/fall'
import { conditionsAt } from '../../scene/handholds'
import { advance, put } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { effortOf, type Effort, type Turn } from '../../scene/turn'
import { attempt, type Result } from '../d20/moves'
import { speed } from '../d20/skill'
import { ATHLETICS, isTrained } from './athletics'
import type { Tables } from './tables'

export const MANOEUVRES: readonly Technique[] = [
  { id: 'glide', label: 'Glide', group: 'manoeuvre' },
  { id: 'slow', label: 'Under half speed', group: 'manoeuvre' },
  { id: 'sharp-turn', label: 'Turn sharply', group: 'manoeuvre' },
]

function isGliding({ leg: { part } }: Actor, turn: Turn): boolean {
  const soaring = part.kind === 'air' && (turn.techniques.includes('glide') || part.surface === 'glide')
  return soaring && turn.moves > 0 && turn.toward !== 'up' && turn.pace === 'normal'
}

function airDc(step: Step<Tables>, { leg: { part } }: Actor): number {
  return part.kind === 'air' ? baseDc(step.book.manoeuvres, part) : step.tables.manoeuvres['level-flight']
}

/** U15: the hardest of the air's own DC and whatever the turn attempts. */
function flightDc(step: Step<Tables>, actor: Actor, turn: Turn): number {
  const { manoeuvres } = step.tables
  if (actor.place.status === 'falling') return airDc(step, actor)
  if (isGliding(actor, turn)) return manoeuvres.glide
  const attempted = [
    turn.moves === 0 && manoeuvres.hover,
    turn.toward === 'up' && manoeuvres['steep-climb'],
    turn.toward === 'back' && manoeuvres['turn-about'],
    turn.techniques.includes('slow') && manoeuvres.slow,
    turn.techniques.includes('sharp-turn') && manoeuvres['sharp-turn'],
  ]
  return Math.max(airDc(step, actor), ...attempted.filter((dc) => dc !== false))
}

function windModifiers(step: Step<Tables>, actor: Actor): Modifier[] {
  return [
    ...ATHLETICS.modifiers(step.tables, actor, 'fly'),
    ...conditionModifiers(step.book.winds, conditionsAt(actor)),
  ]
}

/** U9: a stall or a fall makes the next move's check harder. */
function moveModifiers(step: Step<Tables>, actor: Actor): Modifier[] {
  const modifiers = windModifiers(step, actor)
  if (actor.place.stalled) add(modifiers, 'stall', step.tables.flight.stall)
  if (actor.place.status === 'falling') add(modifiers, 'falling', step.tables.flight.righting)
  return modifiers
}

function moveFeet(actor: Actor, { pace, techniques }: Turn): number {
  return speed(actor, 'fly') * (pace === 'charge' ? 2 : techniques.includes('slow') ? 1 / 2 : 1)
}

/** U9: 150 ft at once, and 300 ft on each later turn. */
export function* plummet(step: Step<Tables>, actor: Actor): Rule {
  const { firstFall, laterFall } = step.tables.flight
  const falling = actor.place.status === 'falling'
  if (!falling) step.tell(actor, 'plummets', 'U9')
  comeOff(step, actor)
  const feet = falling ? laterFall : firstFall
  const altitude = actor.place.altitude - feet
  if (altitude <= 0) return yield* hitBottom(step, actor)
  actor.setPlace({ status: 'falling', altitude })
  step.events.push({ type: 'moved', who: actor.id, verb: 'falls', feet, to: altitude, axis: 'altitude', rule: 'U9' })
}

/** A first small failure stalls. A second, or a bad one, falls. */
function* falter(step: Step<Tables>, actor: Actor, result: Result): Rule {
  if (result === 'mishap' || actor.place.stalled) return yield* plummet(step, actor)
  actor.setPlace({ stalled: true })
  step.tell(actor, 'stalls', 'U9')
}

/** U15: a glider who finds no thermal loses height. */
function* soar(step: Step<Tables>, actor: Actor, feet: number): Rule {
  if (hasTrait(actor, 'innate-flight')) return
  const senses = [skillModifiers(actor, 'perception', 'wis'), skillModifiers(actor, 'survival', 'wis')]
  const modifiers = senses.reduce((a, b) => (sum(b) > sum(a) ? b : a))
  const { thermalDc: dc, glideRatio } = step.tables.flight
  if ((yield* check(step, actor, { purpose: 'thermals', modifiers, dc, rule: 'U15' })).passed) return
  step.tell(actor, 'no-thermals', 'U15')
  advance(step, actor, 'down', feet / glideRatio, 'flies', 'U15')
  if (actor.place.altitude === 0) yield* hitBottom(step, actor)
}

export function* fly(step: Step<Tables>, actor: Actor, turn: Turn): Rule<Effort> {
  const { leg } = actor
  const gliding = isGliding(actor, turn)
  const ten = turn.take10 ? 'taken' : undefined
  const moves = turn.pace === 'charge' ? 1 : Math.max(1, turn.moves)
  let covered = 0

  for (let move = 0; move < moves && covered < (turn.limit ?? Infinity); move++) {
    const spec = {
      purpose: 'fly',
      modifiers: moveModifiers(step, actor),
      dc: flightDc(step, actor, turn),
      ten,
      rule: 'flight',
    } as const
    const result = yield* attempt(step, actor, spec)
    if (actor.place.status === 'falling') {
      if (result !== 'success') yield* plummet(step, actor)
      else {
        put(step, actor, { status: 'flying', fall: null })
        step.tell(actor, 'rights', 'U9')
      }
      break
    }
    if (result !== 'success') yield* falter(step, actor, result)
    else {
      actor.setPlace({ stalled: false })
      const feet = Math.min(moveFeet(actor, turn), (turn.limit ?? Infinity) - covered)
      if (turn.moves === 0 && turn.pace === 'normal') step.tell(actor, 'hovers', 'flight')
      else covered += advance(step, actor, turn.toward, feet, 'flies', 'flight')
    }
    if (actor.leg !== leg || actor.place.status !== 'flying') break
  }
  if (gliding && covered > 0 && actor.place.status === 'flying') yield* soar(step, actor, covered)
  return effortOf(turn, null, gliding ? null : 'fly')
}

/** At the DC of the round's own movement. U9: the untrained simply stall. */
export function* weatherBlowInAir(step: Step<Tables>, actor: Actor): Rule {
  if (!isTrained(actor, 'fly')) {
    step.tell(actor, 'untrained', 'U1')
    return yield* falter(step, actor, 'failure')
  }
  const dc = actor.place.last?.dc ?? airDc(step, actor)
  const result = yield* attempt(step, actor, {
    purpose: 'fly',
    modifiers: windModifiers(step, actor),
    dc,
    ten: 'open',
    rule: 'flight',
  })
  if (result === 'success') step.tell(actor, 'stays', 'flight')
  else yield* falter(step, actor, result)
}

export function flyProspect(step: Step<Tables>, actor: Actor, turn: Turn): Prospect {
  return {
    modifiers: moveModifiers(step, actor),
    dc: flightDc(step, actor, turn),
    hopeless: null,
    feet: moveFeet(actor, turn),
  }
}

import { abilityModifiers } from '../character/modifiers'
import { healthOf, isHelpless } from '../character/health'
import { profileOf } from '../character/profile'
import type { Amount } from '../dice/amount'
import type { Rule } from '../dice/ask'
import { refuse } from '../refusal'
import { barsTake10InDanger } from '../scene/barred'
import { disturb, knockOff, strike } from '../scene/blows'
import { noteAir } from '../scene/breath'
import { check, roll } from '../scene/check'
import { settle } from '../scene/fall'
import { isRestrained } from '../scene/holding'
import { overrule, placeAt } from '../scene/overrule'
import { barsRest, endEffects, passTime } from '../scene/rest'
import { untie } from '../scene/ropes'
import { totalFor } from '../scene/skill-check'
import type { Actor, Step } from '../scene/step'
import { dropTheWingless } from '../scene/take-turn'
import { heal, tellHealth } from '../scene/wounds'
import type { Deed, DeedOf } from './deeds'
import type { Play } from './play'
import { playAhead, playRound } from './play-ahead'
import { hold, letGo, lowerRope, ropeParty, tieToAnchor } from './rope-deeds'

function* amountOf(
  step: Step,
  actor: Actor,
  { count, sides, plus }: Amount,
  purpose: 'damage' | 'healing',
): Rule<number> {
  return Math.max(0, plus + (yield* roll(step, actor, { purpose, count, sides, rule: 'C6' })))
}

function* skillCheck(step: Step, actor: Actor, { skill, ability, dc, take10 }: DeedOf<'skill-check'>): Rule {
  const reason = take10 ? barsTake10InDanger(actor) : null
  if (reason) refuse(reason)
  const { label, modifiers } = totalFor(step, actor, skill, ability)
  yield* check(step, actor, { purpose: 'skill', label, modifiers, dc, rule: 'C2', ten: take10 ? 'taken' : undefined })
}

/** C24. */
function* rollInitiative(play: Play, typed: Readonly<Record<string, number>>): Rule {
  const { step } = play
  for (const actor of step.actors) {
    const modifiers = abilityModifiers(actor, 'dex')
    const initiative =
      typed[actor.id] ?? (yield* check(step, actor, { purpose: 'initiative', modifiers, dc: null, rule: 'C24' })).total
    if (actor.id in typed)
      step.events.push({ type: 'overruled', who: actor.id, field: 'initiative', value: initiative })
    play.setSeat(actor, { initiative })
  }
  const initiative = (actor: Actor): number => play.seat(actor).initiative ?? 0
  const dex = (actor: Actor): number => profileOf(actor).scores.dex ?? 0
  const order = step.actors.toSorted((a, b) => initiative(b) - initiative(a) || dex(b) - dex(a))
  play.setScene({ order: order.map(({ id }) => id) })
}

function letTimePass(play: Play, actors: readonly Actor[], { rounds, resting }: DeedOf<'pass-time'>): void {
  const { step } = play
  const living = actors.filter((actor) => healthOf(actor) !== 'dead')
  for (const actor of living) {
    const reason = barsRest(step, actor, rounds)
    if (reason) refuse(reason)
    passTime(step, actor, rounds, resting)
  }
  if (!resting || living.length === 0) step.events.push({ type: 'campaign', what: 'time-passes', amount: rounds })
  play.record()
  // Those who rest while others go on do so meanwhile, and the scene's time stays with the others.
  if (step.actors.every((actor) => actors.includes(actor) || healthOf(actor) === 'dead')) play.passTime(rounds)
}

/** The deeds that treat each of their characters alike, one after another. */
function* affect(step: Step, actor: Actor, deed: Deed): Rule {
  const ropeLength = ('length' in deed ? deed.length : null) ?? step.tables.ropes.length
  switch (deed.type) {
    case 'disturb':
      return yield* disturb(step, actor, { cause: deed.cause })
    case 'knock-off':
      return yield* knockOff(step, actor)
    case 'begin-effect': {
      const before = healthOf(actor)
      actor.setBody({
        effects: [...actor.body.effects.filter(({ label }) => label !== deed.effect.label), deed.effect],
      })
      step.tell(actor, 'effect-begins', 'C25', {
        label: deed.effect.label,
        ...(deed.effect.rounds && { amount: deed.effect.rounds }),
      })
      tellHealth(step, actor, before)
      return noteAir(step, actor)
    }
    case 'end-effect':
      if (!actor.body.effects[deed.index]) refuse('That effect has already ended.')
      return endEffects(step, actor, (index) => index === deed.index)
    case 'overrule':
      return overrule(step, actor, deed.values)
    case 'skill-check':
      return yield* skillCheck(step, actor, deed)
    case 'tie-in':
      return tieToAnchor(step, actor, ropeLength)
    case 'untie':
      untie(step, actor)
      return step.tell(actor, 'unties', 'C13')
    case 'lower-rope':
      return lowerRope(step, actor, ropeLength, deed.knotted)
    case 'carry':
      return hold(step, step.actor(deed.other), actor, 'carried')
    case 'hold':
      return hold(step, actor, deed.by === null ? null : step.actor(deed.by), 'grappled')
    case 'release':
      return letGo(step, actor)
  }
}

export function whoIsIn(deed: Deed): readonly string[] {
  return 'who' in deed ? [deed.who].flat() : []
}

export function* perform(play: Play, deed: Deed): Rule {
  const { step } = play
  const actors = [...new Set(whoIsIn(deed))].map((id) => step.actor(id))
  const [first] = actors
  switch (deed.type) {
    case 'turn': {
      const actor = step.actor(deed.who)
      // A turn lost to a grapple or a wound leaves the plan for when they can go on.
      const lost = play.scene && (isHelpless(actor) || isRestrained(actor.place))
      yield* play.takeTurn(actor, deed.turn, lost ? play.seat(actor).plan : deed.turn)
      return
    }
    case 'round':
      return yield* playRound(play)
    case 'play-ahead':
      return yield* playAhead(play, deed.rounds)
    case 'initiative':
      yield* rollInitiative(play, deed.typed)
      break
    case 'pass-time':
      letTimePass(play, actors, deed)
      break
    case 'rope-together':
      ropeParty(step, actors, deed.length ?? step.tables.ropes.length)
      break
    case 'damage':
    case 'heal': {
      // One roll serves them all, as a fireball's does.
      const amount = first ? yield* amountOf(step, first, deed.amount, deed.type === 'heal' ? 'healing' : 'damage') : 0
      for (const actor of actors) {
        if (deed.type === 'heal') heal(step, actor, amount)
        else {
          if (deed.stopAt !== null) placeAt(step, actor, { along: deed.stopAt })
          yield* strike(step, actor, amount, deed.nonlethal)
        }
      }
      break
    }
    default:
      for (const actor of actors) yield* affect(step, actor, deed)
  }
  for (const actor of step.actors) dropTheWingless(step, actor)
  yield* settle(step)
  play.record()
}

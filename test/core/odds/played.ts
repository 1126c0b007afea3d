import { expect } from 'vitest'
import { stageOf } from '@core/campaign/stage'
import { healthOf, isHelpless } from '@core/character/health'
import { Dice, seedState } from '@core/dice/dice'
import { USUAL_PLAN, ventureOf } from '@core/odds/plan'
import { isFinished, isLaidOut, placeOf, stageAt } from '@core/odds/venture'
import { Step } from '@core/scene/step'
import { takeTurn } from '@core/scene/take-turn'

export function ventureIn(game, plan = {}, name = 'A') {
  const stage = stageOf(game.campaign, game.sceneId)
  return ventureOf(stage, game.step.actor(game.ids[name]), { ...USUAL_PLAN, ...plan })
}

const isLanding = ({ what, feet }) => (what === 'lands' || what === 'splashes') && feet > 0
const isTiring = ({ what }) => what === 'fatigued' || what === 'exhausted'

/** A whole turn, as at the table, with every face of every die. After a landing only its damage is rolled. */
function playTurn(step, actor, turn, dice) {
  const rule = takeTurn(step, actor, turn)
  let next = rule.next()
  while (!next.done && !(next.value.type === 'check' && step.events.some(isLanding))) {
    next = rule.next(dice.answer(next.value))
  }
}

function playRun(venture, dice, mostRounds) {
  let { place, body } = venture.figure
  let tired = false
  for (let round = 1; ; round++) {
    const step = new Step(stageAt(venture, place, body))
    const [actor] = step.actors
    playTurn(step, actor, venture.choose(step, actor), dice)
    tired ||= body.fatigue !== 'exhausted' && step.events.some(isTiring)
    place = placeOf(actor)
    body = actor.body
    const fell = step.events.some(isLanding)
    const ending = fell ? 'fall' : isFinished(place) ? 'finish' : body.drowning > 0 ? 'drown' : null
    if (ending || round === mostRounds || isLaidOut(actor, place, body))
      return { ending: ending ?? 'stuck', round, tired, actor }
  }
}

/** Counts how played runs end. It shares the plan with the solver, and nothing else. */
export function play(venture, runs, mostRounds = 2000) {
  const dice = new Dice(seedState(6))
  const before = venture.figure.body
  const counts = { finish: 0, fall: 0, drown: 0, stuck: 0, tire: 0, out: 0, killed: 0 }
  const played = { runs, counts, rounds: [], damage: 0, damageSquared: 0 }
  for (let run = 0; run < runs; run++) {
    const { ending, round, tired, actor } = playRun(venture, dice, mostRounds)
    const damage = actor.body.damage + actor.body.nonlethal - before.damage - before.nonlethal
    counts[ending]++
    if (tired) counts.tire++
    if (isHelpless(actor)) counts.out++
    if (healthOf(actor) === 'dead') counts.killed++
    if (ending === 'finish') played.rounds[round] = (played.rounds[round] ?? 0) + 1
    played.damage += damage / runs
    played.damageSquared += damage ** 2 / runs
  }
  return played
}

const DEVIATIONS = 4.5

/** Whether a count is one that this chance could give. What cannot happen must never have happened. */
function fits(count, chance, runs) {
  if (chance === 0) return count === 0
  return Math.abs(count - chance * runs) <= DEVIATIONS * Math.sqrt(runs * chance * Math.abs(1 - chance)) + 2
}

export function expectAgreement(odds, { runs, counts, rounds, damage, damageSquared }) {
  const figures = [
    ...Object.entries(counts).map(([name, count]) => [name, count, odds[name]]),
    ...Array.from({ length: Math.max(rounds.length, odds.rounds.length) }, (_, round) => [
      `finish in ${round}`,
      rounds[round] ?? 0,
      odds.rounds[round] ?? 0,
    ]),
  ]
  const misfits = figures
    .filter(([, count, chance]) => !fits(count, chance, runs))
    .map(([name, count, chance]) => `${name}: solved ${chance}, played ${count / runs}`)
  // The last term is for a hard fall that is too rare to have been played.
  const leeway = DEVIATIONS * Math.sqrt(Math.abs(damageSquared - damage ** 2) / runs) + 100 / runs
  if (Math.abs(odds.damage - damage) > leeway) misfits.push(`damage: solved ${odds.damage}, played ${damage}`)
  expect(misfits).toEqual([])
}

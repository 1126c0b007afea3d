import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { Campaign } from '@core/campaign/campaign'
import { execute } from '@core/campaign/execute'
import { faultsOf } from '@core/campaign/faults'
import { RECORD_SCHEMAS } from '@core/campaign/records'
import { stageOf } from '@core/campaign/stage'
import { needsAir } from '@core/character/health'
import { narrate } from '@core/log/narrate'
import { Refusal } from '@core/refusal'
import { findRule } from '@core/rulebook/find-rule'
import { barred } from '@core/scene/barred'
import { choicesFor } from '@core/scene/choices'
import { isTumbling } from '@core/scene/fall'
import { isLeap } from '@core/scene/overland'
import { followPlan } from '@core/scene/plan'
import { Step } from '@core/scene/step'
import { rehearse } from '@core/scene/rehearse'
import { turnOf } from '@core/scene/turn'
import { warningsFor } from '@core/scene/warnings'
import { commandFor, evening } from './arbitrary'
import { Game } from './game'

const RUNS = { seed: 20, numRuns: Number(process.env.RUNS ?? 150) }

/** Plays random evenings, and looks at the game after each command. */
function always(look, lookAfterRefusal = () => {}) {
  const property = fc.property(evening, ({ ruleset, parts, sheets, moves }) => {
    const game = new Game(ruleset, parts, ...sheets)
    for (const move of moves) {
      const before = game.campaign.toPuts()
      try {
        game.send(commandFor(game, move))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        lookAfterRefusal(game, before, error.message)
      }
      look(game)
    }
  })
  return fc.assert(property, { ...RUNS, endOnFailure: true })
}

const STATUSES = {
  ground: [],
  climb: ['climbing', 'hanging'],
  water: ['swimming'],
  gap: [],
  'high-jump': [],
  swing: ['climbing'],
  air: ['falling'],
}

it('nobody leaves the route’s bounds, and every fall ends', () => {
  return always((game) => {
    for (const actor of game.step.actors) {
      const { place, body, leg } = actor
      const faults = [
        !RECORD_SCHEMAS.seat.shape.place.safeParse(place).success && 'a place out of range',
        !RECORD_SCHEMAS.body.safeParse(body).success && 'a body out of range',
        place.along > leg.part.length && 'past the end',
        place.depth > Math.max(1, leg.part.depth ?? 0) && 'under the bottom',
        place.depth > 0 && place.status !== 'swimming' && 'deep but dry',
        !['ground', 'done', 'flying', ...STATUSES[leg.part.kind]].includes(place.status) && 'out of their element',
        (body.breath !== null) !== (place.depth > 0 && needsAir(actor)) && 'breath out of step',
        isTumbling(actor) && 'still falling',
        place.status === 'flying' &&
          !place.held &&
          game.step.ruleset.speed(actor, 'fly') === 0 &&
          'aloft with no wings',
        place.status === 'ground' && place.along > 0 && isLeap(leg.part) && 'standing in mid-jump',
      ].filter(Boolean)
      if (faults.length > 0) expect({ faults, place, part: leg.part, text: game.text }).toEqual({})
    }
  })
})

it('a refused command changes nothing', () => {
  return always(
    () => {},
    (game, before) =>
      expect(game.campaign.toPuts().every((put, index) => put.value === before[index].value)).toBe(true),
  )
})

it('every event has a sentence and a rule that can be looked up', () => {
  return always((game) => {
    for (const { text, rule } of game.entries.flatMap((entry) => narrate(entry, 'metres'))) {
      if (/undefined|NaN|Infinity|\s-\d+(\.\d+)? m/.test(text) || (rule && !findRule(game.campaign.rulebook, rule)))
        expect({ text, rule }).toEqual({})
    }
  })
})

it('there is always a turn that keeps to the plan, for anyone alive', () => {
  return always((game) => {
    const { step } = game
    for (const actor of step.actors) {
      const turn = followPlan(step, actor, game.campaign.get('seat', actor.id).plan)
      expect(barred(step, actor, turn) ?? 'is dead').toContain('is dead')
      expect(
        [...warningsFor(step, actor, turn), ...step.ruleset.reminders(step, actor).map(({ text }) => text)].join(),
      ).not.toMatch(/undefined|NaN|Infinity/)
    }
  })
})

it('no refusal or warning gives a length, since text that holds a name is never restated in metres', () => {
  const LENGTH = /\d (ft|feet)\b/
  return always(
    ({ step, campaign }) => {
      for (const actor of step.actors) {
        const turn = followPlan(step, actor, campaign.get('seat', actor.id).plan)
        const reasons = choicesFor(step, actor, turn).map((choice) => choice.barred)
        expect([...reasons, ...warningsFor(step, actor, turn)].join()).not.toMatch(LENGTH)
      }
    },
    (_game, _before, reason) => expect(reason).not.toMatch(LENGTH),
  )
})

it('the records and the plans hang together, and still do when anyone leaves', async () => {
  await always((game) => {
    expect([...faultsOf(game.campaign)]).toEqual([])
    for (const id of game.scene.order) {
      const without = new Campaign(game.campaign.toPuts())
      without.apply(execute(without, { type: 'leave-scene', who: [id] }).puts)
      expect([...faultsOf(without)]).toEqual([])
      const step = new Step(stageOf(without, game.sceneId))
      for (const actor of step.actors)
        expect(() => followPlan(step, actor, without.get('seat', actor.id).plan)).not.toThrow()
    }
  })
})

it('every choice that is offered can be taken, and no two share a key', async () => {
  await always(({ step }) => {
    for (const actor of step.actors) {
      const choices = choicesFor(step, actor, turnOf('wait'))
      expect(new Set(choices.map(({ id }) => id)).size).toBe(choices.length)
      for (const { turn, barred } of choices) if (!barred) rehearse(step, actor, turn, 1)
    }
  })
})

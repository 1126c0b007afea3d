import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { stageOf } from '@core/campaign/stage'
import { answer } from '@core/odds/question'
import { Refusal } from '@core/refusal'
import { choicesFor } from '@core/scene/choices'
import { turnOf } from '@core/scene/turn'
import { commandFor, evening } from '../arbitrary'
import { Game, gap, wall, water } from '../game'

/** Through JSON, as the window asks its worker. */
function oddsOf(game, turn, who = game.ids.A) {
  const { rigging, figures } = stageOf(game.campaign, game.sceneId)
  const ruleset = game.step.ruleset.id
  const question = { ruleset, houseRules: [], parts: game.scene.route.parts, rigging, figures, who, turn }
  return answer(JSON.parse(JSON.stringify(question)))
}

const exactly = (progress, none, fall) => ({
  progress: expect.closeTo(progress, 12),
  none: expect.closeTo(none, 12),
  fall: expect.closeTo(fall, 12),
  estimate: null,
})

it('gives a climber the shares of the die', () => {
  const game = new Game('prowess', [wall(100, 15)], { ranks: { athletics: 4 } })
  expect(oddsOf(game, turnOf('climb'))).toEqual(exactly(0.5, 0.5, 0))
  expect(oddsOf(game.set('A', { along: 50 }), turnOf('climb'))).toEqual(exactly(0.5, 0.25, 0.25))
})

it('counts both checks of a turn that has two', () => {
  // Each succeeds on 10 to 20, holds on 6 to 9 and falls on 1 to 5.
  const game = new Game('unified', [wall(100, 10)]).set('A', { along: 50 })
  expect(oddsOf(game, turnOf('climb', { moves: 2 }))).toEqual(exactly(0.75 ** 2 - 0.2 ** 2, 0.2 ** 2, 1 - 0.75 ** 2))
})

it('counts sinking as a swimmer’s fall', () => {
  expect(oddsOf(new Game('srd35', [water(100, 10)]), turnOf('swim'))).toEqual(exactly(0.55, 0.2, 0.25))
})

it('is sure of a jump that 10 clears', () => {
  expect(oddsOf(new Game('srd35', [gap(10)]), turnOf('move', { moves: 2, take10: true }))).toEqual(exactly(1, 0, 0))
})

it('has no odds for a barred turn', () => {
  expect(oddsOf(new Game('prowess', [wall()]), turnOf('swim'))).toBeNull()
})

it('labels a string of jumps that it has to sample', () => {
  const stones = Array.from({ length: 6 }, () => [{ kind: 'ground', length: 5 }, gap(2)]).flat()
  const odds = oddsOf(new Game('srd35', stones, { ranks: { jump: 10 } }), turnOf('move', { moves: 2 }))
  expect(odds.estimate).toEqual({ runs: 2500, error: 0.0196 })
  expect(odds.progress).toBeCloseTo(1)
})

it('gives every choice chances that add up to 1, at any point of an evening', async () => {
  const property = fc.property(evening, ({ ruleset, parts, sheets, moves }) => {
    const game = new Game(ruleset, parts, ...sheets)
    for (const move of moves.slice(0, 8)) {
      try {
        game.send(commandFor(game, move))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
      const { step } = game
      for (const { turn } of choicesFor(step, step.actors[0], turnOf('wait', { moves: 2 }))) {
        const odds = oddsOf(game, turn, step.actors[0].id)
        if (odds) expect(odds.progress + odds.none + odds.fall).toBeCloseTo(1, 9)
      }
    }
  })
  await fc.assert(property, { seed: 6, numRuns: 60, endOnFailure: true })
})

import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { stepSoFar } from '@core/campaign/act'
import { Refusal } from '@core/refusal'
import { cardOf } from '../../../src/renderer/table/cards/card'
import { commandFor, evening } from '../../core/arbitrary'
import { Game, wall } from '../../core/game'

function cardsOf(game) {
  const step = game.waiting ? stepSoFar(game.campaign, game.waiting) : game.step
  return step.actors.map((actor) => cardOf(step, actor, game.campaign.get('seat', actor.id), game.scene.round, 'feet'))
}

it('a card follows a fall while its next die is awaited', () => {
  const game = new Game('prowess', [wall(100, 15)]).set('A', { along: 90 })
  game.begin({ type: 'turn', who: game.ids.A, turn: { action: 'climb' } }, 1, 3)
  expect(cardsOf(game)).toMatchObject([{ position: '60 ft up', chips: [{ text: 'falling' }] }])
})

it('every card makes sense, at every die of any evening', async () => {
  const property = fc.property(evening, ({ ruleset, parts, sheets, moves }) => {
    const game = new Game(ruleset, parts, ...sheets)
    for (const move of moves) {
      try {
        game.send({ ...commandFor(game, move), roller: 'typed' })
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
      expect(JSON.stringify(cardsOf(game))).not.toMatch(/undefined|NaN|Infinity|"share":null/)
    }
  })
  await fc.assert(property, { seed: 11, numRuns: Number(process.env.RUNS ?? 100), endOnFailure: true })
})

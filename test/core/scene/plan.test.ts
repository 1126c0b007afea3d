import { expect, it } from 'vitest'
import { choicesFor } from '@core/scene/choices'
import { hopeless, tenSucceeds } from '@core/scene/plan'
import { turnOf } from '@core/scene/turn'
import { Game, ground, wall, water } from '../game'

const ask = (game, question, turn = turnOf('climb')) => question(game.step, game.step.actors[0], turn)

it('a slow climber takes 10 where that beats the DC by enough to gain ground', () => {
  const slow = (athletics) => new Game('prowess', [wall()], { speeds: { land: 15 }, ranks: { athletics } })
  expect([4, 5].map((ranks) => ask(slow(ranks), tenSucceeds))).toEqual([false, true])
})

it('a creature with no land speed has no hope on a wall', () => {
  expect(ask(new Game('prowess', [wall()], { speeds: { land: 0, swim: 60 } }), hopeless)).toContain('too slow')
})

it('a shark stops at the bank, and treads water from then on', () => {
  const game = new Game('prowess', [water(40), ground()], { speeds: { land: 0, swim: 60 } }).turn('A', 'swim')
  expect(game.of('A')).toMatchObject({ part: 0, along: 40, status: 'swimming' })
  expect(() => game.turn('A', 'swim')).toThrow('cannot leave the water')
  expect(game.deed({ type: 'round' }).text).toBe('A holds their place.')
})

it('whoever has come up for air swims on', () => {
  const game = new Game('prowess', [water()]).set('A', { depth: 5 }).turn('A', { action: 'swim', toward: 'up' }, 10)
  expect(game.deed({ type: 'round' }, 10).of('A')).toMatchObject({ depth: 0, along: 7.5 })
})

it.each([
  ['prowess', 'let-go'],
  ['unified', 'wait'],
])('doing nothing on a wall under %s is offered as %s', (ruleset, id) => {
  expect(ask(new Game(ruleset, [wall()]).set('A', { along: 20 }), choicesFor).at(-1).id).toBe(id)
})

it('someone who was prone has no getting up to do in water', () => {
  const game = new Game('prowess', [water()]).set('A', { prone: true }).turn('A', 'swim', 10)
  expect(game.of('A')).toMatchObject({ prone: false, along: 7.5 })
})

it('a diver cannot reach a climber through the rock', () => {
  const game = new Game('prowess', [wall(60), water()], {}, {})
  game.set('A', { part: 1, depth: 20 }).set('B', { along: 40 })
  expect(() => game.deed({ type: 'carry', who: game.ids.A, other: game.ids.B })).toThrow('not within')
})

it('the log names whoever loses a turn to someone acting twice', () => {
  expect(new Game('prowess', [ground()], {}, {}).turn('A', 'wait').turn('A', 'wait').text).toContain(
    'B misses their turn',
  )
})

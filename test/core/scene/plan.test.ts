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

it('playing ahead stops while a flyer still has a turn of their spell', () => {
  const game = new Game('prowess', [wall(300)])
  game.to('A', 'begin-effect', { effect: { label: 'Fly', rounds: 3, speeds: { fly: 60 } } })
  expect(game.deed({ type: 'play-ahead' }).text).toContain('A has one turn of Fly left')
  expect(game.of('A')).toMatchObject({ status: 'flying', y: 120 })
})

it('whoever is being lowered does not climb as well', () => {
  const game = new Game('prowess', [wall()], {}, { weight: 90 }).set('A', { along: 100 }).set('B', { along: 60 })
  game.turn('A', { action: 'haul', toward: 'down', allies: [game.ids.B] })
  expect(game.text).toContain('B is lowered 10 ft')
  expect(game.deed({ type: 'round' }).text).toBe('B waits.')
})

it('a partner who cannot hold a fall loses the rope once it runs out', () => {
  const game = new Game('prowess', [wall(200, 20)], {}, {}).set('A', { along: 120 }).set('B', { along: 90 })
  // A slips 80 ft. B declines by hand, slows the rope, and A falls the rest.
  game.to('AB', 'rope-together', { length: 50 }).turn('A', 'climb', 1, 8, 0, 19, 8, 12)
  expect(game.text).toContain('B has the rope torn from them')
  expect(game.scene.rigging.ropes).toEqual([])
})

it.each([
  [false, ['done', 'done']],
  [true, ['done', 'climbing']],
])('with the scene threatened: %s, playing a 1,000 ft climb ahead leaves a party %j', (threatened, statuses) => {
  const game = new Game('prowess', [wall(1000, 5)], { ranks: { athletics: 20 } }, { ranks: { athletics: 4 } })
  if (threatened) game.threaten()
  game.deed({ type: 'play-ahead' })
  expect([game.of('A').status, game.of('B').status]).toEqual(statuses)
  expect(game.text.match(/A reaches the end/g)).toHaveLength(1)
})

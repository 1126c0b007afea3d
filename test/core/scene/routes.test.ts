import { describe, expect, it } from 'vitest'
import { Game, gap, ground, wall, water } from '../game'

const strong = { ranks: { athletics: 10, jump: 4 } }
const leap = { action: 'move', moves: 2, techniques: ['land-on-feet'] }

describe('a route of many parts', () => {
  it('is played down a rope, through a tunnel, up a chimney and over a gap', () => {
    const parts = [
      wall(40, 15, { direction: 'down' }),
      water(50, 10, { roofed: true, depth: 8 }),
      wall(30, 15),
      gap(15),
    ]
    const game = new Game('prowess', parts, strong)
    expect(game.turn('A', { action: 'climb', moves: 2 }, 20).of('A')).toMatchObject({
      part: 1,
      along: 0,
      y: -40,
      air: null,
    })
    expect(game.turn('A', 'swim', 10).of('A')).toMatchObject({ along: 30, air: 19 })
    expect(game.turn('A', { action: 'swim', toward: 'up' }, 10).of('A').air).toBe(18)
    expect(game.turn('A', { action: 'swim', moves: 2 }, 10).of('A')).toMatchObject({ part: 2, along: 0, air: null })
    expect(game.turn('A', 'climb', 20).of('A')).toMatchObject({ part: 3, y: -10 })
    expect(game.turn('A', leap, 11).of('A').status).toBe('done')
  })

  it('carries a move across ground and gaps, with the run-up that was covered', () => {
    const game = new Game('prowess', [ground(15), gap(10), ground(50)], strong).turn('A', leap, 11)
    expect(game.jumped.distance).toBe(10)
    expect(game.of('A')).toMatchObject({ part: 2, along: 35 })
  })

  it('stops at a brink that the move has no room for, and keeps the run-up', () => {
    const game = new Game('prowess', [ground(25), gap(10), ground()], strong).turn('A', { ...leap, moves: 1 })
    expect(game.of('A')).toMatchObject({ part: 1, along: 0 })
    expect(game.turn('A', leap, 6).jumped.distance).toBe(10)
  })

  it('lets someone back away from a brink for a run-up', () => {
    const game = new Game('prowess', [ground(25), gap(10)], strong).set('A', { part: 1 })
    expect(game.turn('A', { action: 'move', toward: 'back', limit: 20 }).of('A')).toMatchObject({ part: 0, along: 5 })
  })

  it('can be gone back along, even from the end', () => {
    const game = new Game('prowess', [ground(10), wall(30)], strong).set('A', { part: 1, along: 30 })
    expect(game.turn('A', { action: 'climb', toward: 'back' }, 20).of('A')).toMatchObject({ status: 'ground', y: 0 })
    expect(game.turn('A', { action: 'move', toward: 'back' }).of('A')).toMatchObject({ part: 0, along: 0 })
    expect(() => game.turn('A', { action: 'move', toward: 'back' })).toThrow('no way back')
  })

  it('has water with its own DC below the surface', () => {
    const game = new Game('prowess', [water(100, 20, { deepDc: 10 })], strong)
    expect([
      game.turn('A', { action: 'swim', toward: 'down' }, 10).margins,
      game.turn('A', 'swim', 10).margins,
    ]).toEqual([[0], [10]])
  })

  it('never finishes a dive with no far side', () => {
    const game = new Game('prowess', [water(20, 10, { farSide: false })], strong).turn('A', 'swim', 20)
    expect(game.of('A')).toMatchObject({ along: 20, status: 'swimming' })
  })

  it('keeps depth and breath from one water into the next', () => {
    const game = new Game('prowess', [water(20), water(20)], strong).set('A', { depth: 10 }).turn('A', 'swim', 20)
    expect(game.of('A')).toMatchObject({ part: 1, depth: 10, air: 19 })
  })
})

describe('a fall', () => {
  it('stops at a ledge, but goes on past a join between two climbs', () => {
    const fallen = (parts, part, damage) =>
      new Game('prowess', parts).set('A', { part, along: 20 }).turn('A', 'wait', damage).of('A').y
    expect(fallen([wall(50), ground(5), wall(50)], 2, 2)).toBe(50)
    expect(fallen([wall(50), wall(50)], 1, 7)).toBe(0)
  })

  it.each([
    [20, [], 0, 0],
    [40, [5], 5, 0],
    [60, [5, 9], 5, 9],
  ])('of %i ft into deep water rolls %j', (along, dice, nonlethal, damage) => {
    const game = new Game('prowess', [water(30), wall()]).set('A', { part: 1, along }).turn('A', 'wait', ...dice)
    expect(game.of('A')).toMatchObject({ part: 0, status: 'swimming', nonlethal, damage, prone: false })
  })

  it('into shallow water hurts as the ground does', () => {
    expect(
      new Game('prowess', [water(30, 10, { depth: 9 }), wall()])
        .set('A', { part: 1, along: 20 })
        .turn('A', 'wait', 7)
        .of('A').damage,
    ).toBe(7)
  })

  it('into a flooded gap leaves the faller swimming, with a wall to climb out by', () => {
    const game = new Game('prowess', [gap(30, { below: { drop: 10, waterDepth: 20 } }), ground()], strong).turn(
      'A',
      leap,
      1,
    )
    expect(game.of('A')).toMatchObject({ way: 'floor', along: 5, status: 'swimming' })
    expect(game.turn('A', 'swim', 10).turn('A', 'climb', 20).of('A')).toMatchObject({ part: 1, way: 'route' })
  })

  it('from a traverse is grabbed on the wall beneath it', () => {
    const game = new Game('prowess', [wall(50, 10, { direction: 'across', below: { drop: 100 } })]).set('A', {
      along: 20,
    })
    expect(game.turn('A', 'climb', 1, 3, 18).of('A')).toMatchObject({ way: 'near-wall', y: -30, status: 'climbing' })
  })

  it('leaves the faller to spend a move standing up', () => {
    const game = new Game('prowess', [wall()]).set('A', { along: 10 }).turn('A', 'wait', 1)
    expect(game.turn('A', { action: 'climb', moves: 2 }, 20).of('A')).toMatchObject({ prone: false, along: 30 })
  })
})

describe('conditions that change in mid-scene', () => {
  it('count from the next roll', () => {
    const game = new Game('prowess', [wall()])
    game.send({
      type: 'change-part',
      sceneId: game.sceneId,
      index: 0,
      part: wall(100, 10, { conditions: ['very-slippery'] }),
    })
    expect(game.turn('A', 'climb', 15).margins).toEqual([0])
  })

  it('bring a diver up with the bottom', () => {
    const game = new Game('prowess', [water()]).set('A', { depth: 60 })
    game.send({ type: 'change-part', sceneId: game.sceneId, index: 0, part: water(200, 10, { depth: 20 }) })
    expect(game.of('A').depth).toBe(20)
  })
})

import { describe, expect, it } from 'vitest'
import { flat, Game, gap, ground, wall } from '../game'

const anchored = (at, ...sheets) =>
  new Game('prowess', [wall(200)], ...sheets).set('A', { along: at }).turn('A', 'piton', 10)

describe('a piton', () => {
  it('secures a climber, who then needs no check and can rest', () => {
    const game = anchored(50).set('A', { exertion: 300 })
    expect(game.turn('A', { action: 'climb', moves: 0 }).of('A')).toMatchObject({ along: 50, exertion: 285 })
    expect(game.to('A', 'pass-time', { rounds: 10 }).of('A').exertion).toBe(135)
    expect(game.to('A', 'damage', { amount: flat(20) }).of('A').along).toBe(50)
  })

  it('stops a fall as far below it as the climber was above', () => {
    const game = anchored(50).turn('A', 'climb', 15).turn('A', 'climb', 1, 8)
    expect(game.of('A')).toMatchObject({ along: 35, hp: 100, status: 'climbing' })
  })

  it('leaves room for a grab before the rope is taut', () => {
    expect(anchored(50).turn('A', 'climb', 20).turn('A', 'climb', 1, 2, 20).of('A').along).toBe(60)
  })

  it('allows no drop at all from below it', () => {
    expect(anchored(50).turn('A', { action: 'climb', toward: 'back' }, 15).turn('A', 'climb', 1).of('A').along).toBe(35)
  })

  it('does not save someone who reaches the ground first', () => {
    expect(anchored(10).turn('A', 'climb', 20).turn('A', 'wait', 12).of('A')).toMatchObject({ along: 0, hp: 88 })
  })

  it('keeps the climber within the rope’s length', () => {
    const game = anchored(50).turn('A', { action: 'climb', moves: 2 }, 20)
    expect([game.of('A').along, game.text]).toEqual([100, expect.stringContaining('end of the rope')])
  })

  it('holds someone who is knocked out', () => {
    expect(
      anchored(50)
        .to('A', 'damage', { amount: flat(101) })
        .of('A'),
    ).toMatchObject({ along: 50, health: 'dying' })
  })

  it('hurts when a house rule says so', () => {
    expect(
      anchored(50).houseRule('ropes', 'damageDice', 1).turn('A', 'climb', 15).turn('A', 'climb', 1, 8, 4).of('A').hp,
    ).toBe(96)
  })

  it('takes a second climber who is beside it, and nobody who is not', () => {
    const game = anchored(50, {}, {}, {}).set('B', { along: 45 }).set('C', { along: 44 })
    expect(game.to('B', 'tie-in').scene.rigging.ropes).toHaveLength(2)
    expect(() => game.to('C', 'tie-in')).toThrow('no anchor')
  })
})

describe('a partner', () => {
  const roped = (a, b) =>
    new Game('prowess', [wall(100), ground()], {}, {}).set('A', a).set('B', b).to('AB', 'rope-together')

  it('on level ground above holds with no check', () => {
    expect(roped({ along: 60 }, { part: 1 }).turn('A', 'climb', 1).of('A').along).toBe(60)
  })

  it('on the wall makes the catch check', () => {
    const game = roped({ along: 80 }, { along: 70 }).turn('A', 'climb', 1, 4, 0, 10)
    expect([game.margins, game.of('A').along]).toEqual([[-9, 0], 60])
  })

  it('who fails badly is pulled off too', () => {
    const game = roped({ along: 50 }, { along: 70 }).turn('A', 'climb', 1, 2, 1, 20, 20)
    expect([game.of('A').along, game.text]).toEqual([30, expect.stringContaining('B is shaken loose')])
  })

  it('cannot be roped from too far away', () => {
    expect(() => roped({ along: 10 }, { along: 61 })).toThrow('farther apart')
  })

  it('pulls back a jumper who falls short', () => {
    const game = new Game('prowess', [gap(30)], {}, {}).to('AB', 'rope-together').turn('A', 'move', 1)
    expect(game.of('A')).toMatchObject({ way: 'route', along: 0, hp: 100 })
  })
})

describe('a lowered rope', () => {
  const lowered = (ruleset, rest = {}) => {
    const game = new Game(ruleset, [wall(60, 30), ground()], {}, {}).set('A', { part: 1 })
    return game.deed({ type: 'lower-rope', who: game.ids.A, length: 60, ...rest })
  }

  it.each([
    ['prowess', {}, 15],
    ['prowess', { knotted: true }, 10],
    ['unified', {}, 10],
    ['srd35', {}, 5],
  ])('under %s with %j is climbed on a %i', (ruleset, rest, die) => {
    expect(lowered(ruleset, rest).turn('B', 'climb', die).margins).toEqual([0])
  })

  it('is no help below its end', () => {
    expect(lowered('srd35', { length: 50 }).turn('B', 'climb', 20).margins).toEqual([-10])
  })
})

describe('hauling', () => {
  const hauling = (weight) => new Game('unified', [wall(30, 30), ground()], {}, { weight }, {}).set('AC', { part: 1 })
  const haul = (game, toward = 'up') => game.turn('A', { action: 'haul', toward, moves: 2, allies: [game.ids.B] })

  it('moves the load 10 ft a move with no check, up or down', () => {
    const game = haul(hauling(200))
    expect(game.of('B')).toMatchObject({ along: 20, held: { how: 'hauled' } })
    expect(haul(game).of('B')).toMatchObject({ part: 1, held: null })
    expect(haul(game, 'down').of('B').y).toBe(10)
  })

  it('drops out of the hauler’s plan when the load leaves the scene', () => {
    const game = haul(hauling(200))
    game.send({ type: 'leave-scene', who: [game.ids.B] })
    expect(game.campaign.get('seat', game.ids.A).plan).toBeNull()
    expect(game.deed({ type: 'round' }).deed({ type: 'round' }).text).toContain('A reaches the end of the route')
  })

  it('is limited to twice the haulers’ heavy loads', () => {
    expect(() => haul(hauling(201))).toThrow('can lift 200 lb')
    expect(haul(hauling(400).to('BC', 'rope-together')).of('B').along).toBe(20)
  })
})

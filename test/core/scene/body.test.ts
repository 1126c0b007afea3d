import { describe, expect, it } from 'vitest'
import { READY_EFFECTS } from '@core/character/effect'
import { turnOf } from '@core/scene/turn'
import { warningsFor } from '@core/scene/warnings'
import { air, flat, Game, ground, wall, water } from '../game'

const effect = (label, rest = {}) => ({ effect: { ...READY_EFFECTS.find((one) => one.label === label), ...rest } })
const warnings = (game, turn) => warningsFor(game.step, game.step.actor(game.ids.A), turn)

describe('wounds', () => {
  it.each([
    [{ hp: 0 }, 'disabled'],
    [{ hp: -1 }, 'dying'],
    [{ hp: -10 }, 'dead'],
    [{ hp: 5, nonlethal: 5 }, 'staggered'],
    [{ hp: 5, nonlethal: 6 }, 'unconscious'],
  ])('of %j leave someone %s', (values, health) => {
    expect(new Game('prowess', [ground()]).set('A', values).of('A').health).toBe(health)
  })

  it('leave the disabled one action', () => {
    const game = new Game('prowess', [ground(100)]).set('A', { hp: 0 })
    expect(() => game.turn('A', { action: 'move', moves: 2 })).toThrow('only one action')
    expect(game.turn('A', 'move').of('A').along).toBe(30)
  })

  it('cost the dying 1 hp a turn until a d10 shows 1', () => {
    const game = new Game('prowess', [ground()]).set('A', { hp: -1 })
    expect(game.turn('A', 'wait', 2).of('A').hp).toBe(-2)
    expect(game.turn('A', 'wait', 1).turn('A', 'wait').of('A')).toMatchObject({ hp: -2, health: 'unconscious' })
  })

  it('are dealt to several by one roll, and healed with the nonlethal', () => {
    const game = new Game('prowess', [ground()], {}, {}).to(
      'AB',
      'damage',
      { amount: { count: 2, sides: 6, plus: 1 } },
      7,
    )
    expect([game.of('A').hp, game.of('B').hp]).toEqual([92, 92])
    expect(
      game
        .set('A', { nonlethal: 30 })
        .to('A', 'heal', { amount: flat(20) })
        .of('A'),
    ).toMatchObject({ hp: 100, nonlethal: 10 })
  })

  it('end a move where the GM says', () => {
    expect(
      new Game('prowess', [wall()], { ranks: { athletics: 4 } })
        .turn('A', 'climb', 20)
        .to('A', 'damage', { amount: flat(1), stopAt: 10 })
        .of('A').along,
    ).toBe(10)
  })

  it('mend by level for each whole hour of unbroken rest', () => {
    const game = new Game('prowess', [ground()], { level: 3 }).set('A', { nonlethal: 10 })
    expect(game.to('A', 'pass-time', { rounds: 599 }).turn('A', 'wait').of('A').nonlethal).toBe(7)
    expect(
      game.to('A', 'pass-time', { rounds: 599 }).turn('A', { action: 'move', limit: 5 }).turn('A', 'wait').of('A')
        .nonlethal,
    ).toBe(7)
  })
})

describe('under water', () => {
  const diving = (...sheets) => new Game('prowess', [water()], ...sheets).set('A', { depth: 60 })

  it('working on the bottom needs no check, and takes two rounds of breath', () => {
    expect(diving().turn('A', { action: 'moor', moves: 0, standardAction: true }).of('A')).toMatchObject({
      air: 18,
      exertion: 15,
    })
  })

  it('the held neither move nor sink, and a struggle costs breath', () => {
    const game = diving().set('A', { depth: 20 }).to('A', 'hold')
    expect(() => game.turn('A', 'swim', 20)).toThrow('is held')
    expect(game.turn('A', { action: 'wait', standardAction: true }).of('A')).toMatchObject({ depth: 20, air: 18 })
  })

  it('a rescuer carries the drowning to air with one hand full, and they stay senseless until healed', () => {
    const game = diving({}, { ranks: { athletics: 7 } })
      .set('AB', { depth: 30 })
      .set('A', { breath: 0 })
      .turn('A', 'moor', 1)
    game.deed({ type: 'carry', who: game.ids.B, other: game.ids.A }).turn('B', { action: 'swim', toward: 'up' }, 18)
    expect(game.margins).toEqual([10])
    expect(game.turn('A', 'wait').of('A')).toMatchObject({ depth: 0, hp: 0, drowning: 0, health: 'unconscious' })
    expect(game.to('A', 'heal', { amount: flat(1) }).of('A').health).toBe('well')
  })

  it('someone knocked out sinks, and drowns from the end of that turn', () => {
    const game = new Game('prowess', [water()]).to('A', 'damage', { amount: flat(103) })
    expect([1, 2, 3].map(() => game.turn('A', 'wait').of('A').hp)).toEqual([-3, -3, -10])
  })

  it('what has no Con neither holds its breath nor tires', () => {
    expect(
      diving({ abilities: { con: null } })
        .turn('A', { action: 'swim', moves: 2 }, 10)
        .of('A'),
    ).toMatchObject({ air: null, exertion: 0 })
  })
})

describe('an effect', () => {
  it('changes the numbers, and ends with its bearer’s last turn', () => {
    const game = new Game('prowess', [ground()], { level: 4 }, {}).to(
      'A',
      'begin-effect',
      effect('Rage', { rounds: 2 }),
    )
    expect([game.totals().climb, game.of('A').hp]).toEqual([2, 108])
    expect(game.turn('A', 'wait').turn('B', 'wait').of('A').effects).toHaveLength(1)
    expect(game.turn('A', 'wait').of('A')).toMatchObject({ effects: [], hp: 100, fatigue: 'fatigued' })
  })

  it('of water breathing ends in a full count of held breath', () => {
    const game = new Game('prowess', [water()])
      .set('A', { depth: 60, breath: 3 })
      .to('A', 'begin-effect', effect('Water breathing', { rounds: 1 }))
    expect([game.of('A').air, game.turn('A', 'moor').of('A').air]).toEqual([null, 20])
  })

  it('of flight drops its bearer when it ends', () => {
    const game = new Game('prowess', [air({ below: { drop: 30 } })]).to(
      'A',
      'begin-effect',
      effect('Fly', { rounds: 1 }),
    )
    expect(game.turn('A', 'fly', 9).of('A')).toMatchObject({ way: 'floor', hp: 91 })
  })

  it('runs down through a rest', () => {
    const game = new Game('prowess', [ground()]).to('A', 'begin-effect', effect('Rage'))
    expect(game.to('A', 'pass-time', { rounds: 4807 }).of('A')).toMatchObject({ effects: [], fatigue: 'fresh' })
  })
})

describe('a warning', () => {
  it('sets air against the way to the surface', () => {
    const game = new Game('prowess', [water()]).set('A', { depth: 45 })
    expect(warnings(game, turnOf('swim'))).toEqual([])
    expect(warnings(game.set('A', { breath: 2 }), turnOf('swim'))).toEqual(['2 rounds of air, 3 to the surface.'])
  })

  it('names a surface beyond the ranks, and one beyond the die', () => {
    expect(warnings(new Game('prowess', [wall(50, 25)]), turnOf('climb'))).toEqual([
      'This surface is beyond A’s ranks.',
    ])
    expect(warnings(new Game('unified', [wall(50, 21)]), turnOf('climb'))).toEqual([
      'Even a 20 does not reach DC 21 for A.',
    ])
  })

  it('comes before a check against fatigue', () => {
    expect(warnings(new Game('prowess', [wall()]).set('A', { exertion: 1480 }), turnOf('climb', { moves: 2 }))).toEqual(
      ['A checks against fatigue in 2 turns.'],
    )
  })
})

it('a plain check uses a known total, or any skill with the ability given', () => {
  const game = new Game('prowess', [ground()], { ranks: { athletics: 3, listen: 4 }, abilities: { wis: 14 } }, {})
  expect(game.to('AB', 'skill-check', { skill: 'climb', dc: 10 }, 7, 7).margins).toEqual([0, -3])
  expect(game.to('A', 'skill-check', { skill: 'Listen', ability: 'wis', dc: 15, take10: true }).margins).toEqual([1])
})

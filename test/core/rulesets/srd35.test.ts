import { describe, expect, it } from 'vitest'
import { flat, Game, gap, ground, ledge, wall, water } from '../game'

const run = { action: 'move', moves: 2, runUp: 20 }

describe('totals', () => {
  it.each([
    [{ ranks: { climb: 3.5, swim: 2, jump: 0.5 } }, [3, 2, 0]],
    [{ armour: { checkPenalty: -2 } }, [-2, -4, -2]],
    [{ traits: ['athletic', 'acrobatic', 'run'] }, [2, 2, 2]],
    [{ traits: ['halfling'], speeds: { land: 20 } }, [2, 0, -4]],
    [{ traits: ['halfling'], speeds: { land: 45, climb: 20, swim: 20 } }, [8, 8, 6]],
    [{ ranks: { tumble: 5 } }, [0, 0, 2]],
    [{ ranks: { tumble: 4.5 } }, [0, 0, 0]],
    [{ abilities: { str: 2, dex: 16 }, traits: ['climbs-with-dex'] }, [3, -4, -4]],
  ])('for %j are %j', (sheet, expected) => {
    const { climb, swim, jump } = new Game('srd35', [wall()], sheet).totals()
    expect([climb, swim, jump]).toEqual(expected)
  })

  it('Jump lends to Tumble, and Use Rope to a climb on a rope', () => {
    const game = new Game('srd35', [wall(10, 0, { surface: 'rope' }), wall(50, 15)], {
      ranks: { jump: 5, 'use-rope': 5 },
    })
    expect(game.totals().tumble).toBe(2)
    expect(game.turn('A', 'climb', 13).margins).toEqual([0])
    expect(game.set('A', { part: 1, along: 5 }).turn('A', 'climb', 13).margins).toEqual([-2])
  })
})

describe('Climb', () => {
  it('goes a quarter of speed a move, or half at −5', () => {
    const game = new Game('srd35', [wall()])
    expect(game.turn('A', { action: 'climb', moves: 2 }, 10, 6).of('A').along).toBe(7.5)
    expect(game.turn('A', { action: 'climb', pace: 'rapid' }, 15).of('A').along).toBe(22.5)
    expect(() => game.turn('A', { action: 'climb', pace: 'cautious' }, 15)).toThrow('cautious')
  })

  it('adds up its conditions', () => {
    expect(
      new Game('srd35', [wall(100, 25, { conditions: ['chimney', 'corner', 'slippery'] })]).turn('A', 'climb', 15)
        .margins,
    ).toEqual([0])
  })

  it('checks any damage at the plain DC', () => {
    const game = new Game('srd35', [wall()]).set('A', { along: 20 }).to('A', 'damage', { amount: flat(1) }, 9, 20, 2)
    expect(game.margins).toEqual([-1, -10])
  })

  it('with a climb speed doubles it up to land speed, never runs, and needs no check at DC 0', () => {
    const spider = { speeds: { climb: 20 } }
    expect(new Game('srd35', [wall()], spider).turn('A', { action: 'climb', pace: 'rapid' }, 7).of('A').along).toBe(30)
    expect(() => new Game('srd35', [wall()], spider).turn('A', { action: 'climb', pace: 'flat-out' }, 7)).toThrow(
      'flat out',
    )
    expect(new Game('srd35', [wall(100, 0)], spider).turn('A', { action: 'climb', moves: 2 }).of('A').along).toBe(40)
  })
})

describe('Swim', () => {
  it('has one check a round, and the full round costs two of breath', () => {
    const game = new Game('srd35', [water()])
    expect(game.turn('A', { action: 'swim', toward: 'down' }, 10).of('A')).toMatchObject({ depth: 7.5, air: 9 })
    expect(game.turn('A', { action: 'swim', toward: 'down', moves: 2 }, 10).of('A')).toMatchObject({
      depth: 22.5,
      air: 7,
    })
  })

  it('raises the Con check by 1 each round', () => {
    const game = new Game('srd35', [water()]).set('A', { depth: 60, breath: 0 })
    expect([game.turn('A', 'moor', 10).margins, game.turn('A', 'moor', 10).margins]).toEqual([[0], [-1]])
  })

  it('cannot take 10 in a storm, except with a swim speed', () => {
    const game = new Game('srd35', [water(500, 20)], {}, { speeds: { swim: 40 } })
    expect(() => game.turn('A', { action: 'swim', take10: true })).toThrow('stormy')
    expect(game.turn('B', { action: 'swim', take10: true, pace: 'flat-out' }).of('B').along).toBe(160)
  })

  it('is checked each hour, with +4 for Endurance', () => {
    const game = new Game('srd35', [water(10_000)], { traits: ['endurance-feat'] })
    const deed = { type: 'turn', who: game.ids.A, turn: { action: 'swim', take10: true } }
    game.send({ type: 'act', sceneId: game.sceneId, deed, times: 600, replies: [15, 3] })
    expect([game.margins.at(-1), game.of('A').nonlethal]).toEqual([-1, 3])
  })

  it('is forced by a hazard and not by damage', () => {
    const game = new Game('srd35', [water()])
    expect(game.to('A', 'damage', { amount: flat(5) }).margins).toEqual([])
    expect(game.to('A', 'disturb', { cause: 'hazard' }, 9).of('A').depth).toBe(5)
  })
})

describe('Jump', () => {
  it('is DC the distance, doubled from a standstill, with Run for a running start', () => {
    const margins = (runUp) => new Game('srd35', [gap(5)], { traits: ['run'] }).turn('A', { ...run, runUp }, 10).margins
    expect([margins(20), margins(19)]).toEqual([[9], [0]])
  })

  it('lands the untrained prone unless they beat the DC by 5', () => {
    const prone = (jump, die) => new Game('srd35', [gap(10)], { ranks: { jump } }).turn('A', run, die).of('A').prone
    expect([prone(0, 14), prone(0, 15), prone(1, 9)]).toEqual([true, false, false])
  })

  it('gives a save for the edge only when it fails by less than 5', () => {
    expect(new Game('srd35', [gap(15)]).turn('A', run, 11, 15).of('A').status).toBe('hanging')
    expect(new Game('srd35', [gap(15)]).turn('A', run, 10, 9).of('A').hp).toBe(91)
  })

  it('upward is DC 4 a foot past reach', () => {
    const status = (die) => new Game('srd35', [ledge(11)]).turn('A', run, die).of('A').status
    expect([status(12), status(11)]).toEqual(['hanging', 'ground'])
  })

  it('hops up for 10 ft of movement', () => {
    expect(new Game('srd35', [ground(100)]).turn('A', 'hop-up', 10).of('A').along).toBe(20)
  })

  it('down takes 10 ft off at DC 15', () => {
    expect(new Game('srd35', [wall()]).set('A', { along: 30 }).turn('A', 'jump-down', 15, 2, 3).of('A')).toMatchObject({
      nonlethal: 2,
      hp: 97,
    })
  })
})

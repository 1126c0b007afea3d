import { describe, expect, it } from 'vitest'
import { air, flat, Game, gap, ground, ledge, wall, water } from '../game'

const athlete = (athletics, rest = {}) => ({ ranks: { athletics }, ...rest })
const jumper = (jump, rest = {}) => ({ ranks: { jump }, ...rest })
const upright = { action: 'move', moves: 2, techniques: ['land-on-feet'] }
const vines = { kind: 'swing', length: 100, dc: 20, below: { drop: 20 } }

describe('brachiation', () => {
  it('needs rank 4, though anyone may climb along', () => {
    const game = new Game('prowess', [vines], athlete(3))
    expect(() => game.turn('A', 'swing')).toThrow('takes 4 ranks')
    expect(game.turn('A', 'climb', 17).of('A').along).toBe(5)
  })

  it.each([
    [4, 0, 15],
    [8, 0, 30],
    [8, 1, 15],
  ])('at rank %i with %i hands full covers %i ft with no check', (ranks, handsFull, along) => {
    expect(new Game('prowess', [vines], athlete(ranks)).set('A', { handsFull }).turn('A', 'swing').of('A').along).toBe(
      along,
    )
  })

  it('can be run', () => {
    expect(
      new Game('prowess', [vines], athlete(4)).turn('A', { action: 'swing', pace: 'flat-out' }).of('A').along,
    ).toBe(60)
  })

  it('with a hand full below rank 8 lasts one move, and then comes down', () => {
    const game = new Game('prowess', [vines], athlete(7)).set('A', { handsFull: 1 })
    expect(() => game.turn('A', { action: 'swing', moves: 2 })).toThrow('one move only')
    expect(game.turn('A', 'swing', 2, 3).of('A')).toMatchObject({ way: 'floor', along: 15, nonlethal: 2, hp: 97 })
  })
})

describe('hands', () => {
  it('a standard action that needs no hand leaves progress alone', () => {
    const turn = { action: 'climb', standardAction: true, techniques: ['no-hand-needed'] }
    expect(new Game('prowess', [wall()]).turn('A', turn, 20).of('A').along).toBe(30)
  })

  it('two full hands are refused below rank 8, and only hold at rank 8', () => {
    expect(() => new Game('prowess', [wall()], athlete(7)).set('A', { handsFull: 2 }).turn('A', 'climb', 20)).toThrow(
      'no hand free',
    )
    expect(
      new Game('prowess', [wall()], athlete(8)).set('A', { handsFull: 2, along: 10 }).turn('A', 'climb', 20).of('A')
        .along,
    ).toBe(10)
  })

  it('a faller may drop what they hold in order to grab', () => {
    const falling = () => new Game('prowess', [wall(100, 15)]).set('A', { handsFull: 1, along: 90 })
    expect(falling().turn('A', 'climb', 1, 2, 1, 20, 1).of('A')).toMatchObject({ along: 60, handsFull: 0 })
    expect(falling().turn('A', 'climb', 1, 2, 0, 9).of('A')).toMatchObject({ along: 0, handsFull: 1, hp: 91 })
  })

  it('flat out takes one free hand at rank 12', () => {
    const run = (handsFull) =>
      new Game('prowess', [wall(500)], athlete(12))
        .set('A', { handsFull })
        .turn('A', { action: 'climb', pace: 'flat-out' }, 8, 1)
    expect(run(1).of('A').along).toBe(120)
    expect(() => run(2)).toThrow('a hand free')
  })
})

describe('catching', () => {
  const pair = (weight) =>
    new Game('prowess', [wall(100, 15)], athlete(4, { weight }), athlete(4))
      .set('A', { along: 80 })
      .set('B', { along: 60 })

  it('holds the faller until they climb on', () => {
    const game = pair(100).turn('A', 'climb', 1, 4, 1, 11)
    expect(game.of('A')).toMatchObject({ along: 60, held: { how: 'caught' } })
    expect(game.turn('A', 'wait').of('A').along).toBe(60)
    expect(game.turn('A', 'climb', 11).of('A')).toMatchObject({ along: 65, held: null })
  })

  it('only slows more than a heavy load, unless a house rule says otherwise', () => {
    expect(pair(101).turn('A', 'climb', 1, 4, 1, 11, 2, 19).of('A').along).toBe(40)
    expect(pair(101).houseRule('results', 'catchWeight', 1).turn('A', 'climb', 1, 4, 1, 11).of('A').along).toBe(60)
  })
})

describe('the card', () => {
  it.each([
    [5, 'Flat-footed; No shield, unless staying put'],
    [6, 'No shield, unless staying put'],
    [8, ''],
  ])('of a climber with %i ranks says "%s"', (ranks, text) => {
    expect(new Game('prowess', [wall()], athlete(ranks)).set('A', { along: 10 }).reminders()).toBe(text)
  })

  it('says when fighting under water is free of penalty', () => {
    expect(new Game('prowess', [water()], athlete(12)).set('A', { depth: 10 }).reminders()).toContain('No penalty')
  })
})

describe('house rules', () => {
  it.each([
    [0, 10],
    [1, 15],
    [2, 15],
  ])('rounding %i makes two quarter-speed moves %i ft', (rounding, along) => {
    const game = new Game('prowess', [wall()]).houseRule('results', 'rounding', rounding)
    expect(game.turn('A', { action: 'climb', moves: 2 }, 10).of('A').along).toBe(along)
  })

  it('can make a failed Endurance check hurt in place of tiring', () => {
    const game = new Game('prowess', [wall()]).houseRule('exertion', 'failure', 1).set('A', { exertion: 1499 })
    expect(game.turn('A', 'climb', 10, 9, 4).of('A')).toMatchObject({ fatigue: 'fresh', nonlethal: 4 })
  })
})

describe('a long jump', () => {
  it.each([
    ['high-arc', 17, 8.5],
    ['low-arc', 15, 1.875],
    ['flat-arc', 12, 0],
    ['none', 20, 5],
  ])('with %s goes %i ft and peaks at %f ft', (arc, distance, peak) => {
    const game = new Game('prowess', [gap(5)], jumper(4)).turn('A', { ...upright, techniques: [arc] }, 16)
    expect(game.jumped).toMatchObject({ distance, arc: peak })
  })

  it('strings into the next with a running start, over the end of a round too', () => {
    const game = new Game('prowess', [gap(10), gap(10), gap(10), ground()], jumper(4))
    game.turn('A', { ...upright, moves: 1 }, 6)
    expect(game.of('A')).toMatchObject({ part: 1, momentum: 20 })
    expect(game.turn('A', { ...upright, moves: 1, runUp: 0 }, 6, 6).of('A')).toMatchObject({
      part: 3,
      along: 10,
      prone: false,
    })
  })

  it('loses its run-up to any other action', () => {
    const game = new Game('prowess', [ground(30), gap(10)], jumper(4)).turn('A', 'move').turn('A', 'wait')
    expect(game.turn('A', upright, 14).jumped.distance).toBe(10)
  })

  it('uncontrolled, goes the whole distance rolled', () => {
    const game = new Game('prowess', [gap(5), ground()]).turn(
      'A',
      { action: 'move', moves: 2, techniques: ['uncontrolled'] },
      14,
    )
    expect(game.of('A')).toMatchObject({ part: 1, along: 9, prone: true })
  })

  it('within a run has four moves, as the text’s 100 ft and 80 ft at rank 6', () => {
    const game = new Game(
      'prowess',
      [ground(100), gap(80), ground()],
      jumper(13, { ranks: { jump: 6 }, abilities: { str: 24 } }),
    )
    expect(game.turn('A', { ...upright, pace: 'flat-out' }, 20).of('A')).toMatchObject({
      part: 2,
      prone: false,
      exertion: 150,
    })
  })

  it('that overruns by choice lands prone and flat-footed', () => {
    const game = new Game('prowess', [ground(25), gap(10), ground()], jumper(4))
    game.turn('A', { action: 'move', techniques: ['land-on-feet', 'overrun'] }, 10)
    expect(game.of('A')).toMatchObject({ part: 2, prone: true })
    expect(game.reminders()).toContain('Flat-footed')
  })

  it('hurts only for the drop below the take-off', () => {
    const game = new Game('prowess', [gap(10, { rise: -20 }), ground()], jumper(4)).turn('A', upright, 20, 3, 4)
    expect(game.of('A')).toMatchObject({ part: 1, nonlethal: 3, hp: 96, prone: true })
  })

  it('costs by the moves that it uses', () => {
    expect(new Game('prowess', [gap(10)], jumper(4)).turn('A', upright, 10).of('A').exertion).toBe(1)
    expect(new Game('prowess', [gap(11)], jumper(4)).turn('A', upright, 10).of('A').exertion).toBe(15)
  })

  it('takes the base game’s loss of Str when tired, and so does the save', () => {
    const game = new Game('prowess', [gap(15)], jumper(4)).set('A', { fatigue: 'fatigued' }).turn('A', upright, 10, 16)
    expect([game.jumped.distance, game.margins]).toEqual([13, [0]])
  })

  it('leaves a hanger to pull up at DC 15', () => {
    const game = new Game('prowess', [gap(15, { dc: 25 })], jumper(4)).turn('A', upright, 10, 15)
    expect(game.turn('A', 'climb', 14).of('A').status).toBe('hanging')
    expect(game.turn('A', 'climb', 15).of('A').status).toBe('done')
  })
})

describe('a high jump', () => {
  it.each([
    [20, [], 4, 2],
    [20, ['less-drift'], 3.25, 0.8125],
    [20, ['no-drift'], 2.75, 0],
    [15, [], 2.75, 0.6875],
    [15, ['no-drift'], 2, 0],
    [0, [], 2, 0],
  ])('from %i ft with %j clears %f ft and drifts %f ft', (runUp, techniques, distance, drift) => {
    const game = new Game('prowess', [ledge(20)], jumper(4)).turn(
      'A',
      { action: 'move', moves: 2, runUp, techniques },
      12,
    )
    expect(game.jumped).toMatchObject({ distance, arc: drift })
  })

  it('gives a quadruped the reach of one size smaller', () => {
    const status = (traits) =>
      new Game('prowess', [ledge(12)], jumper(4, { traits })).turn('A', upright, 12).of('A').status
    expect([status([]), status(['quadruped'])]).toEqual(['hanging', 'ground'])
  })

  it('with no ground after it turns a running start into a walking one', () => {
    const game = new Game('prowess', [ledge(2), ledge(2)], jumper(4)).turn('A', upright, 12, 12)
    expect(game.jumped.distance).toBe(2.75)
  })
})

it('a failed hop up costs 5 ft of the move', () => {
  const along = (die) => new Game('prowess', [ground(100)]).turn('A', 'hop-up', die).of('A').along
  expect([along(10), along(9)]).toEqual([30, 25])
})

it('a creature with a fly speed flies with no check, and comes down when knocked out', () => {
  const game = new Game('prowess', [air()], { speeds: { fly: 60 } }).turn('A', { action: 'fly', moves: 2 })
  expect(game.of('A')).toMatchObject({ along: 120, altitude: 500 })
  expect(game.to('A', 'damage', { amount: flat(101) }, 20).of('A')).toMatchObject({ way: 'floor', health: 'dead' })
})

it('a natural swimmer rests afloat, and others cannot', () => {
  const resting = (sheet) =>
    new Game('prowess', [water()], sheet).set('A', { exertion: 200 }).to('A', 'pass-time', { rounds: 10 })
  expect(resting({ speeds: { swim: 30 } }).of('A').exertion).toBe(50)
  expect(() => resting({})).toThrow('needs the ground')
})

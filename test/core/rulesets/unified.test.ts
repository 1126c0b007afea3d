import { describe, expect, it } from 'vitest'
import { READY_EFFECTS } from '@core/character/effect'
import { air, flat, Game, gap, ground, ledge, wall, water } from '../game'

const athlete = (athletics, rest = {}) => ({ ranks: { athletics }, ...rest })
const swimmer = athlete(5, { traits: ['practiced-swimmer'] })
const bird = { speeds: { fly: 60 }, traits: ['innate-flight'] }

describe('traits', () => {
  it.each([
    ['climbers-kit', [2, 0, 0, 0]],
    ['lizard-familiar', [3, 0, 0, 0]],
    ['heart-of-the-mountains', [2, 0, 0, 0]],
    ['heart-of-the-sea', [0, 2, 0, 0]],
    ['rock-climber', [2, 2, 2, 2]],
    ['nimble', [2, 2, 2, 2]],
    ['jump-spell', [0, 0, 30, 0]],
    ['corner-perch', [0, 0, 0, 0]],
    ['raging-climber', [0, 0, 0, 0]],
  ])('%s adds %j to climb, swim, jump and fly', (trait, expected) => {
    const { climb, swim, jump, fly } = new Game('unified', [wall()], { traits: [trait] }).totals()
    expect([climb, swim, jump, fly]).toEqual(expected)
  })

  it('Heart of the Snows counts only where it is slippery', () => {
    const margin = (conditions) =>
      new Game('unified', [wall(100, 5, { conditions })], { traits: ['heart-of-the-snows'] }).turn('A', 'climb', 10)
        .margins
    expect([margin([]), margin(['very-slippery', 'slightly-slippery'])]).toEqual([[5], [2]])
  })

  it('a rage power adds the level while the rage lasts', () => {
    const game = new Game('unified', [wall()], { level: 6, traits: ['raging-climber', 'raging-swimmer'] })
    expect(game.to('A', 'begin-effect', { effect: READY_EFFECTS[0] }).totals()).toMatchObject({
      climb: 8,
      swim: 8,
      jump: 2,
    })
  })
})

describe('climbing', () => {
  const pair = (faller = {}) =>
    new Game('unified', [wall(100, 10)], faller, athlete(5)).set('A', { along: 60 }).set('B', { along: 40 })

  it('a push or a hazard forces the same check as damage', () => {
    const game = new Game('unified', [wall()]).set('A', { along: 20 })
    expect(game.to('A', 'disturb', { cause: 'attack' }, 5).margins).toEqual([0])
    expect(game.to('A', 'disturb', { cause: 'hazard' }, 4, 20, 7).of('A')).toMatchObject({ along: 0, hp: 93 })
  })

  it('catching oneself is at −5 with one hand, and impossible with none', () => {
    const struck = (handsFull, ...dice) =>
      new Game('unified', [wall()]).set('A', { along: 20, handsFull }).to('A', 'damage', { amount: flat(1) }, ...dice)
    expect(struck(1, 1, 20, 7).margins).toEqual([-4, -15])
    expect(struck(2, 1, 7).margins).toEqual([-4])
  })

  it('someone knocked off an edge catches it at DC 20', () => {
    const pushed = (...dice) => new Game('unified', [gap()]).to('A', 'knock-off', {}, ...dice).of('A')
    expect(pushed(20)).toMatchObject({ status: 'hanging', way: 'near-wall', y: 0 })
    expect(pushed(19, 9)).toMatchObject({ way: 'floor', hp: 91 })
  })

  it('an ally catches with a touch attack and then a check at DC + 10', () => {
    expect(pair().turn('A', 'climb', 1, 1, 1, 10, 15).of('A')).toMatchObject({ along: 40, held: { how: 'caught' } })
    expect(pair().turn('A', 'climb', 1, 1, 1, 9, 6).of('A').along).toBe(0)
    expect(pair().turn('A', 'climb', 1, 1, 1, 10, 11, 6).of('B').along).toBe(40)
  })

  it('an ally who fails by 5, or catches too much, falls as well', () => {
    expect(pair().turn('A', 'climb', 1, 1, 1, 10, 10, 6, 1, 4).of('B')).toMatchObject({ along: 0, hp: 96 })
    expect(pair({ weight: 101 }).turn('A', 'climb', 1, 1, 1, 10, 20, 6, 1, 4).of('B').along).toBe(0)
  })

  it('a piton takes a minute and makes the next 3 ft DC 20', () => {
    const game = new Game('unified', [wall(100, 30)]).set('A', { along: 10 })
    for (let round = 0; round < 10; round++) game.turn('A', 'piton')
    expect(game.turn('A', 'climb', 20).of('A').along).toBe(13)
    expect(game.turn('A', 'climb', 20, 20).margins[0]).toBe(-10)
  })

  it('cut holds ease the wall but anchor nobody', () => {
    const game = new Game('unified', [wall(100, 30)])
    for (let round = 0; round < 10; round++) game.turn('A', 'cut-holds')
    expect(game.turn('A', 'climb', 20).of('A').along).toBe(3)
    expect(game.scene.rigging.ropes).toEqual([])
  })

  it('aid on the move is −5 at the ally’s speed, and gives them +2 once', () => {
    const game = new Game('unified', [wall()], {}, { speeds: { land: 20 } })
    game.turn('A', { action: 'climb', allies: [game.ids.B] }, 15)
    expect([game.margins, game.of('A').along]).toEqual([[0], 10])
    expect([game.turn('B', 'climb', 8).margins, game.turn('B', 'climb', 8).margins]).toEqual([[0], [-2]])
  })

  it('a climb speed runs and charges at −5, and others cannot', () => {
    const game = new Game('unified', [wall(500)], { speeds: { climb: 20 } }, {})
    expect(game.turn('A', { action: 'climb', pace: 'flat-out' }, 7).of('A').along).toBe(80)
    expect(game.turn('A', { action: 'climb', pace: 'charge' }, 7).margins).toEqual([0])
    expect(() => game.turn('A', { action: 'climb', pace: 'rapid' }, 7)).toThrow('rapid')
    expect(() => game.turn('B', { action: 'climb', pace: 'flat-out' }, 7)).toThrow('flat out')
  })

  it('a climb speed may take 10 on a forced check, and others may not', () => {
    const struck = (sheet) =>
      new Game('unified', [wall()], sheet).set('A', { along: 20 }).to('A', 'damage', { amount: flat(1) }, 'ten')
    expect(struck({ speeds: { climb: 20 } }).margins).toEqual([13])
    expect(() => struck({})).toThrow('cannot take 10')
  })

  it('the card shows the penalties, or the evasive result with dodge bonuses', () => {
    const dodge = { label: 'Dodge', target: 'ac', type: 'dodge', value: 1 }
    const game = new Game('unified', [wall()], {}, { speeds: { climb: 20 }, bonuses: [dodge] })
      .turn('A', 'climb', 10)
      .turn('B', 'climb', 10)
    expect(game.reminders('A')).toContain('−2 to attack and AC; no shield')
    expect(game.reminders('B')).toContain('AC 19')
  })
})

describe('jumping', () => {
  it.each([
    [gap(1), { runUp: 20 }, 15],
    [gap(1), { runUp: 20, techniques: ['pole'] }, 17],
    [gap(1), { runUp: 19 }, 8],
    [gap(1), { techniques: ['backward'] }, 2],
    [ledge(1), { runUp: 20 }, 4],
    [ledge(1), { runUp: 0 }, 3],
  ])('a 20 at %j with %j clears %i ft', (part, turn, distance) => {
    expect(new Game('unified', [part]).turn('A', { action: 'move', ...turn }, 20).jumped.distance).toBe(distance)
  })

  it('counts against the move, as the text’s 20 ft, 10 ft and 10 ft', () => {
    const game = new Game('unified', [ground(20), gap(10), ground()], { speeds: { land: 40 } })
    expect(game.turn('A', { action: 'move', standardAction: true }, 15).of('A')).toMatchObject({ part: 2, along: 10 })
  })

  it('that outlasts the move is finished by the next', () => {
    const game = new Game('unified', [ground(25), gap(10), ground(100)]).turn(
      'A',
      { action: 'move', techniques: ['overrun'] },
      15,
    )
    expect(() => game.turn('A', 'piton')).toThrow('finish the jump')
    expect(game.turn('A', 'move').of('A').along).toBe(25)
  })

  it('too low for an obstacle ends prone in front of it', () => {
    const hurdle = (die) =>
      new Game('unified', [gap(2, { hurdle: 3, below: { drop: 0 } })]).turn('A', 'move', die).of('A')
    expect([hurdle(17).status, hurdle(16).prone]).toEqual(['done', true])
  })

  it('down takes 10 ft off for Athletics and 10 ft for Acrobatics, and lands in a crouch if unhurt', () => {
    const game = () => new Game('unified', [wall()], { ranks: { acrobatics: 1 } }).set('A', { along: 20 })
    expect(game().turn('A', 'jump-down', 15, 14).text).toContain('crouch')
    expect(game().turn('A', 'jump-down', 14, 14, 5).of('A')).toMatchObject({ nonlethal: 5, hp: 100, prone: true })
  })

  it('is closed to an elephant, and has no cap for a frog', () => {
    expect(() => new Game('unified', [gap()], { traits: ['cannot-jump'] }).turn('A', 'move', 20)).toThrow('cannot jump')
    expect(
      new Game('unified', [gap()], { height: 1, traits: ['great-leaper'] }).turn('A', 'move', 20).jumped.distance,
    ).toBe(15)
  })
})

describe('swimming', () => {
  it.each([
    ['cautious', 5, 7.5],
    ['normal', 10, 15],
    ['rapid', 15, 30],
  ])('at a %s pace needs a %i and covers %f ft', (pace, die, along) => {
    const game = new Game('unified', [water()]).turn('A', { action: 'swim', pace }, die)
    expect([game.margins, game.of('A').along]).toEqual([[0], along])
  })

  it('in a current, the GM chooses what a bad failure under water does', () => {
    const swept = (choice) =>
      new Game('unified', [water(200, 15, { current: -20 })], swimmer)
        .set('A', { along: 50, depth: 10 })
        .turn('A', 'swim', 1, choice)
        .of('A')
    expect([0, 1, 2].map(swept).map(({ along, depth }) => [along, depth])).toEqual([
      [50, 15],
      [50, 10],
      [30, 10],
    ])
  })

  it('aids two at most', () => {
    const game = new Game('unified', [water()], {}, {}, {}, {})
    const { B, C, D } = game.ids
    expect(() => game.turn('A', { action: 'swim', allies: [B, C, D] }, 20)).toThrow('at most 2')
    expect(game.turn('A', { action: 'swim', moves: 0, allies: [B, C] }, 10).of('C').aided).toBe(true)
  })

  it('a water breather has no depth limit', () => {
    expect(
      new Game('unified', [water()], { traits: ['water-breathing'] }).set('A', { depth: 60 }).turn('A', 'moor').margins,
    ).toEqual([])
  })

  it('reaching air in time saves one who has lost their breath', () => {
    const game = new Game('unified', [water(200, 15)], swimmer)
      .set('A', { depth: 5 })
      .to('A', 'damage', { amount: flat(1) }, 1, 1)
    expect(game.turn('A', { action: 'swim', toward: 'up' }, 20).of('A')).toMatchObject({ air: null, health: 'well' })
  })

  it('a rest starts the hour afresh', () => {
    const game = new Game('unified', [water(15), ground()]).turn('A', 'swim', 10)
    expect([game.of('A').labour, game.turn('A', 'wait').of('A').labour]).toEqual([1, 0])
  })
})

describe('flying', () => {
  it.each([
    [{}, 5],
    [{ techniques: ['slow'] }, 10],
    [{ moves: 0 }, 15],
    [{ techniques: ['sharp-turn'] }, 15],
    [{ toward: 'up' }, 20],
    [{ techniques: ['glide'] }, 0],
  ])('with %j is DC %i', (turn, dc) => {
    expect(new Game('unified', [air()], bird).turn('A', { action: 'fly', ...turn }, 20).margins).toEqual([20 - dc])
  })

  it('takes the wind and size, whose sign a house rule can turn', () => {
    const game = new Game('unified', [air({ conditions: ['strong', 'severe'] })], { ...bird, size: 'small' })
    expect(game.turn('A', 'fly', 20).margins).toEqual([7])
    expect(game.houseRule('flight', 'size', -4).turn('A', 'fly', 20).margins).toEqual([15])
  })

  it('charges only in a dive, and never runs', () => {
    const game = new Game('unified', [air()], bird)
    expect(() => game.turn('A', { action: 'fly', pace: 'charge' }, 20)).toThrow('only in a dive')
    expect(() => game.turn('A', { action: 'fly', pace: 'flat-out' }, 20)).toThrow('flat out')
    expect(game.turn('A', { action: 'fly', pace: 'charge', toward: 'down' }, 20).of('A').altitude).toBe(380)
  })

  it('gliding does not tire, but borrowed wings must find a thermal', () => {
    const glide = (die) =>
      new Game('unified', [air()], { speeds: { fly: 60 } })
        .turn('A', { action: 'fly', techniques: ['glide'] }, 10, die)
        .of('A')
    expect([glide(15), glide(14)]).toMatchObject([{ altitude: 500, labour: 0 }, { altitude: 485 }])
  })

  it('a blow is checked at the DC of the round’s movement', () => {
    const game = new Game('unified', [air()], bird).turn('A', { action: 'fly', moves: 0 }, 20)
    expect(game.to('A', 'damage', { amount: flat(1) }, 14).of('A').stalled).toBe(true)
  })

  it('the trained take 10 under threat, and the untrained cannot', () => {
    const game = new Game('unified', [air()], bird, { speeds: { fly: 60 } }).threaten()
    expect(game.turn('A', { action: 'fly', take10: true }).of('A').along).toBe(60)
    expect(() => game.turn('B', { action: 'fly', take10: true })).toThrow('threatened')
    expect(game.reminders('B')).toContain('no dodging')
  })

  it('has an hourly check', () => {
    const game = new Game('unified', [air({ length: 100_000 })], bird)
    const deed = { type: 'turn', who: game.ids.A, turn: { action: 'fly', take10: true } }
    game.send({ type: 'act', sceneId: game.sceneId, deed, times: 600, replies: [19, 4] })
    expect(game.of('A').nonlethal).toBe(4)
  })
})

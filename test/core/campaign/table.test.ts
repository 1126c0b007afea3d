import { describe, expect, it } from 'vitest'
import { Campaign } from '@core/campaign/campaign'
import { sampleCampaign } from '@core/campaign/sample'
import { READY_EFFECTS } from '@core/character/effect'
import { RULESETS } from '@core/rulesets'
import { flat, Game, gap, ground, wall, water } from '../game'

const climbs = (game, name = 'A') => ({ type: 'turn', who: game.ids[name], turn: { action: 'climb' } })
const plan = (game, turn) => game.send({ type: 'edit-seats', who: Object.values(game.ids), change: { plan: turn } })
const ahead = { type: 'play-ahead' }

describe('a step that waits for a die', () => {
  const falling = () => {
    const game = new Game('prowess', [wall()], {}, {}).set('A', { along: 90 })
    return game.begin(climbs(game), 1)
  }
  const reply = (game, value) => game.send({ type: 'reply', sceneId: game.sceneId, reply: value })

  it('changes nothing until it has them all', () => {
    const game = falling()
    expect([game.waiting.ask, game.of('A').along, game.entries]).toMatchObject([{ count: 2, sides: 4 }, 90, []])
    reply(game, 3)
    reply(game, 20)
    expect([game.waiting, game.of('A').along]).toEqual([undefined, 60])
  })

  it('refuses an impossible number and goes on waiting', () => {
    const game = falling()
    expect(() => reply(game, 9)).toThrow('2d4 shows 2 to 8')
    expect(game.waiting.answers).toHaveLength(1)
  })

  it('marks which dice were typed and which Belay rolled', () => {
    const game = falling()
    while (game.waiting) reply(game, 'roll')
    expect(
      game.events
        .filter((event) => event.by)
        .map(({ by }) => by)
        .slice(0, 2),
    ).toEqual(['typed', 'belay'])
  })

  it('is dropped, and says so, by an edit to what it read but not by a note', () => {
    const game = falling()
    game.send({ type: 'edit-scene', sceneId: game.sceneId, change: { note: 'Rain soon' } })
    expect(game.waiting).toBeDefined()
    game.houseRule('results', 'slipDice', 3)
    expect([game.waiting, game.text]).toEqual([undefined, expect.stringContaining('is dropped')])
  })
})

describe('turn order', () => {
  it('keeps the plan of someone who loses a turn to a grapple', () => {
    const game = new Game('prowess', [wall()]).turn('A', { action: 'climb', moves: 2 }, 20)
    game.to('A', 'hold').turn('A', { action: 'wait', moves: 0 })
    expect(game.campaign.get('seat', game.ids.A).plan).toMatchObject({ action: 'climb', moves: 2 })
  })

  const party = () => new Game('prowess', [ground(500)], {}, { abilities: { dex: 11 } }, {})

  it('begins a new round when all have acted, in whatever order', () => {
    const game = party().turn('B', 'move').turn('A', 'move')
    expect([game.next, game.scene.round]).toEqual(['C', 1])
    expect([game.turn('C', 'move').next, game.scene.round]).toEqual(['A', 2])
  })

  it('is rolled or typed, and a tie goes to the higher Dex', () => {
    const game = party()
    game.deed({ type: 'initiative', typed: { [game.ids.C]: 15 } }, 10, 10)
    expect(game.scene.order).toEqual([game.ids.C, game.ids.B, game.ids.A])
  })

  it('lets someone delay until after the next', () => {
    const game = party()
    game.send({ type: 'delay', who: game.ids.A })
    expect([game.next, game.turn('B', 'move').next]).toEqual(['B', 'A'])
  })

  it('moves on when the last to act leaves or dies', () => {
    const game = party().turn('A', 'move').turn('B', 'move')
    game.send({ type: 'leave-scene', who: [game.ids.C] })
    expect([game.next, game.scene.round]).toEqual(['A', 2])
    expect([game.turn('A', 'move').set('B', { hp: -10 }).next, game.scene.round]).toEqual(['A', 3])
  })

  it('takes in numbered copies', () => {
    const game = new Game('prowess', [ground()], { name: 'Sailor' })
    game.send({ type: 'copy-character', id: game.ids.Sailor, copies: 4, sceneId: game.sceneId })
    expect(game.step.actors.map(({ name }) => name)).toEqual(['Sailor', 'Sailor 1', 'Sailor 2', 'Sailor 3', 'Sailor 4'])
  })

  it('plays a whole round on everyone’s last choice', () => {
    const game = party()
      .turn('A', { action: 'move', moves: 2 })
      .turn('B', 'wait')
      .turn('C', 'move')
      .deed({ type: 'round' })
    expect([...'ABC'].map((name) => game.of(name).along)).toEqual([120, 0, 60])
  })
})

describe('playing ahead', () => {
  it('climbs 1,000 ft on 10s as one folded entry', () => {
    const game = new Game('prowess', [wall(1000)], { ranks: { athletics: 5 } }).deed(ahead)
    expect([game.of('A').status, game.entries.length, game.entries[0].turns.length]).toEqual(['done', 1, 67])
    expect(game.text).toContain('covers 1000 ft')
  })

  it('takes 10 on a jump that 10 clears, and will not send anyone at one that 20 does not', () => {
    expect(new Game('prowess', [gap(14)], { ranks: { jump: 4 } }).deed(ahead).entries[0].turns[0].events[0].by).toBe(
      'ten',
    )
    expect(() => new Game('prowess', [gap(60)]).deed(ahead)).toThrow('over this jump')
  })

  it('stops when the first of a party is past a part', () => {
    const game = new Game('prowess', [wall(100), ground()], { ranks: { athletics: 5 } }, {}).deed(ahead)
    expect([game.of('A').part, game.of('B').along]).toEqual([1, 30])
  })

  it('swims for an hour and leaves the hourly check to the player', () => {
    const game = new Game('unified', [water(20_000)]).deed(ahead, 19, 5)
    expect(game.of('A')).toMatchObject({ along: 9000, nonlethal: 5 })
  })

  it('rolls for itself where 10 will not do, and stops at a fall', () => {
    const game = new Game('unified', [wall(5000, 12)]).set('A', { along: 100 }).begin(ahead)
    expect(game.waiting.ask.purpose).toBe('grab')
  })

  it('stops while there is still air to get back on', () => {
    const game = new Game('prowess', [water(5000)], { ranks: { athletics: 5 } }).set('A', { depth: 30 }).deed(ahead)
    expect([game.of('A').air, game.text]).toEqual([4, expect.stringContaining('short of breath')])
  })

  it('says so when a plan can get nowhere', () => {
    expect(() => new Game('prowess', [wall(100, 25)]).deed(ahead)).toThrow('beyond A’s ranks')
    const game = new Game('prowess', [water(10, 10, { farSide: false })]).deed(ahead)
    expect(game.text).toContain('can make no progress')
  })

  it('stops when the time is played out', () => {
    const game = new Game('prowess', [water()], { ranks: { athletics: 5 } })
    plan(game, { action: 'swim', moves: 0 })
    expect(game.deed({ ...ahead, rounds: 20 }).scene.round).toBe(21)
  })
})

describe('a split party', () => {
  it('keeps a hidden creature hidden in the next scene, and can bring in hidden copies', () => {
    const game = new Game('prowess', [wall()], {}, {})
    const { A, B } = game.ids
    game.send({ type: 'edit-seats', who: [B], change: { hidden: true } })
    game.send({ type: 'start-scene', name: 'Pool', route: { name: 'Pool', parts: [water()] }, who: [A, B] })
    const [copy] = game.send({ type: 'copy-character', id: A, sceneId: game.sceneId, hidden: true }).created
    expect([A, B, copy].map((id) => game.campaign.get('seat', id).hidden)).toEqual([false, true, true])
  })

  const split = () => {
    const game = new Game('prowess', [water()], {}, {}).set('A', { depth: 30 })
    game.to('A', 'begin-effect', { effect: { ...READY_EFFECTS[1], rounds: 100 } })
    const [top] = game.send({
      type: 'start-scene',
      name: 'Top',
      route: { name: 'Top', parts: [ground()] },
      who: [game.ids.B],
    }).created
    return { game, top }
  }

  it('does not spend the diver’s potion on the others’ rest', () => {
    const { game, top } = split()
    const before = game.campaign.clock
    game.send({ type: 'act', sceneId: top, deed: { type: 'pass-time', who: [game.ids.B], rounds: 600 } })
    expect([game.of('A').effects[0].rounds, game.campaign.clock - before, game.scene.order]).toEqual([
      100,
      600,
      [game.ids.A],
    ])
    expect(game.turn('A', 'moor').campaign.clock - before).toBe(600)
  })

  it('keeps breath, damage and fatigue from scene to scene', () => {
    const game = new Game('prowess', [water()])
      .set('A', { depth: 30, breath: 7, fatigue: 'fatigued' })
      .to('A', 'hold')
      .to('A', 'damage', { amount: flat(4) })
    game.send({ type: 'start-scene', name: 'Deeper', route: { name: 'Deeper', parts: [water()] }, who: [game.ids.A] })
    expect(game.campaign.get('body', game.ids.A)).toMatchObject({ breath: { left: 7 }, damage: 4, fatigue: 'fatigued' })
  })
})

describe('the campaign’s rules', () => {
  it('change only between scenes, and lose no ranks', () => {
    const game = new Game('prowess', [ground()], { ranks: { athletics: 4, climb: 6 } })
    const change = { type: 'edit-settings', change: { ruleset: 'srd35' } }
    expect(() => game.send(change)).toThrow('between scenes')
    game.send({ type: 'end-scene', sceneId: game.sceneId })
    game.send(change)
    expect([game.totals().climb, game.campaign.get('sheet', game.ids.A).ranks.athletics]).toEqual([6, 4])
  })

  it('take a new surface, and fall back on the part’s own DC without it', () => {
    const game = new Game('prowess', [wall(100, 12, { surface: 'ice' })]).houseRule('surfaces', 'ice', 18, 'Ice')
    expect(game.turn('A', 'climb', 18).margins).toEqual([0])
    game.send({ type: 'set-house-rules', reset: [{ table: 'surfaces', row: 'ice' }] })
    expect(game.turn('A', 'climb', 18).margins).toEqual([6])
  })

  it.each([
    ['falls', 'mostDice', -1],
    ['falls', 'feetPerDie', 0],
    ['results', 'rounding', 3],
    ['surfaces', 'rope', 1.5],
    ['falls', 'unheard-of', 1],
    ['constructor', 'name', 1],
  ])('refuse %s.%s = %d', (table, row, value) => {
    expect(() => new Game('prowess', [ground()]).houseRule(table, row, value)).toThrow(/Give|Choose|no (row|table)/)
  })
})

it.each(RULESETS.map(({ id }) => id))('the sample under %s has three on a cliff and one diving', (ruleset) => {
  const seats = [...new Campaign(sampleCampaign('Sample', ruleset, 1).puts).all('seat')].map(([, { place }]) => place)
  expect(seats.filter(({ status, along }) => status === 'climbing' && along > 10)).toHaveLength(3)
  expect(seats.filter(({ depth }) => depth > 0)).toHaveLength(1)
})

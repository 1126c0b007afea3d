import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { READY_EFFECTS } from '@core/character/effect'
import { DILIGENCE, routeOdds } from '@core/odds/route-odds'
import { isFinished } from '@core/odds/venture'
import { evening } from '../arbitrary'
import { air, Game, gap, ground, ledge, wall, water } from '../game'
import { expectAgreement, play, ventureIn } from './played'

const skilled = (ranks, rest = {}) => ({
  maxHp: 12,
  ranks: { athletics: ranks, climb: ranks, swim: ranks, jump: ranks },
  ...rest,
})
const effect = (label, rounds) => ({ effect: { ...READY_EFFECTS.find((one) => one.label === label), rounds } })
const shortOfBreath = { abilities: { con: 3 } }
const flyer = { speeds: { fly: 40 }, traits: ['born-flyer'] }
const vines = (rest = {}) => ({ kind: 'swing', length: 30, dc: 12, below: { drop: 40, waterDepth: 15 }, ...rest })

/** `risks` are the figures that the case is there to put to the test, so none of them may be remote. */
function holds(runs, game, risks, plan = {}) {
  const venture = ventureIn(game, plan)
  const odds = routeOdds(venture)
  expect(odds.estimate).toBeNull()
  expect(odds.finish + odds.fall + odds.drown + odds.stuck).toBeCloseTo(1, 8)
  expect(['finish', ...risks].filter((risk) => odds[risk] < 0.005)).toEqual([])
  expectAgreement(odds, play(venture, runs))
}

describe('exact odds agree with 100,000 played runs of', () => {
  const RUNS = 100_000

  it('a climb, with grabs on the way down', () => {
    holds(RUNS, new Game('prowess', [wall(70, 15)], skilled(6, { maxHp: 4 })), ['fall', 'out', 'killed'])
  })

  it('a flooded tunnel, on little breath', () => {
    holds(RUNS, new Game('prowess', [water(40, 12, { roofed: true })], skilled(5, shortOfBreath)), ['drown'])
  })

  it('level ground, run by someone near their limit', () => {
    const game = new Game('prowess', [ground(240)], skilled(0)).set('A', { exertion: 1400 })
    holds(RUNS, game, ['tire'], { pace: 'flat-out' })
  })

  it('a gap, with its edge to catch', () => {
    holds(RUNS, new Game('srd35', [gap(15)], skilled(4)), ['fall', 'out'])
  })

  it('a high jump', () => {
    holds(RUNS, new Game('unified', [ledge(4)], skilled(6)), [])
  })

  it('a swing, hand over hand above water', () => {
    holds(RUNS, new Game('unified', [vines()], skilled(4)), ['fall', 'damage'])
  })

  it('a flight, with stalls', () => {
    holds(RUNS, new Game('unified', [air({ length: 120, dc: 12, below: { drop: 200 } })], skilled(4, flyer)), ['fall'])
  })
})

describe('and with fewer runs of', () => {
  const RUNS = 8000
  const everything = [ground(20), gap(8), wall(40, 15), water(20), ledge(3), vines({ length: 10, dc: 8 })]

  it.each(['prowess', 'unified', 'srd35'])('a route of many parts under %s', (ruleset) => {
    holds(RUNS / 2, new Game(ruleset, everything, skilled(8)), ['fall'])
  })

  it('a climb that tires, exhausts and then hurts', () => {
    const game = new Game('prowess', [wall(80)], skilled(7, { maxHp: 5 }))
    game.houseRule('exertion', 'perCon', 1).houseRule('exertion', 'checkEvery', 10)
    holds(RUNS, game, ['tire', 'fall', 'out'])
  })

  it('a climb down in armour, one move a turn', () => {
    const sheet = skilled(6, { armour: { weight: 'medium', checkPenalty: -3 } })
    holds(RUNS, new Game('prowess', [wall(40, 10, { direction: 'down' })], sheet), ['fall'], { moves: 1 })
  })

  it.each(['prowess', 'srd35'])('a roped climb in a rage that runs out under %s', (ruleset) => {
    const game = new Game(ruleset, [wall(45, 15)], skilled(6)).to('A', 'begin-effect', effect('Rage', 3))
    holds(RUNS, game, ['tire'], { roped: true })
  })

  it('a dive past the safe depth', () => {
    const game = new Game(
      'unified',
      [water(20, 10, { depth: 30, farSide: false })],
      skilled(1, { maxHp: 4, abilities: { con: 6 } }),
    )
    holds(RUNS / 2, game, ['drown', 'damage'])
  })

  it('a tunnel in which water breathing runs out', () => {
    const game = new Game('srd35', [water(75, 10, { roofed: true })], skilled(8, shortOfBreath))
    holds(RUNS, game.to('A', 'begin-effect', effect('Water breathing', 2)), ['drown'])
  })

  it('a flight on a spell that may not last', () => {
    const game = new Game('unified', [air({ length: 300, dc: 5, below: { drop: 30 } })], skilled(0))
    holds(RUNS, game.to('A', 'begin-effect', effect('Fly', 3)), ['fall'])
  })

  it('an hour’s swim that ends in a check', () => {
    const game = new Game('srd35', [water(60)], skilled(9))
    const body = game.campaign.get('body', game.ids.A)
    game.campaign.apply([{ kind: 'body', id: game.ids.A, value: { ...body, labour: 598 } }])
    holds(RUNS, game, ['damage'])
  })

  it('routes and characters made at random', async () => {
    let compared = 0
    const property = fc.property(evening, fc.boolean(), ({ ruleset, parts, sheets }, roped) => {
      const venture = ventureIn(new Game(ruleset, parts.slice(0, 3), sheets[0]), { roped })
      const odds = routeOdds(venture, DILIGENCE.glance)
      if (odds.estimate || odds.stuck > 0 || isFinished(venture.figure.place) || odds.rounds.length > 300) return
      expectAgreement(odds, play(venture, 300))
      compared++
    })
    await fc.assert(property, { seed: 6, numRuns: 120, endOnFailure: true })
    expect(compared).toBeGreaterThan(30)
  })
})

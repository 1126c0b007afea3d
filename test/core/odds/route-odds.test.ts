import { describe, expect, it } from 'vitest'
import { stageOf } from '@core/campaign/stage'
import { fastest, plansFor, safest } from '@core/odds/compare'
import { USUAL_PLAN } from '@core/odds/plan'
import { DILIGENCE, routeOdds } from '@core/odds/route-odds'
import { meanRounds, roundsFor } from '@core/odds/tally'
import { describeEstimate, describePlan, formatChance } from '@core/odds/wording'
import { air, Game, gap, ground, wall, water } from '../game'
import { ventureIn } from './played'

const climber = (ranks, rest = {}) => ({ ranks: { athletics: ranks, climb: ranks, swim: ranks }, ...rest })
const oddsIn = (game, plan = {}, diligence = DILIGENCE.full) => routeOdds(ventureIn(game, plan), diligence)
const pool = water(20, 10, { depth: 40, farSide: false })

describe('route odds', () => {
  it('match a sum done on paper', () => {
    // From 5 ft below the top, with +4 against DC 15: half succeed, a quarter hold and a quarter fall 10 ft.
    const odds = oddsIn(new Game('prowess', [wall(15, 15)], climber(4)).set('A', { along: 10 }), { moves: 1 })
    expect(odds.finish).toBeCloseTo(2 / 3, 8)
    expect(odds.damage).toBeCloseTo(3.5 / 3, 8)
    expect(meanRounds(odds)).toBeCloseTo(4 / 3, 7)
    expect(roundsFor(odds, 0.9)).toBe(2)
  })

  it('keep their digits when finishing is remote', () => {
    const game = new Game('prowess', [wall(1000, 20)], climber(7, { abilities: { con: 14 } }))
    const odds = oddsIn(game.houseRule('exertion', 'counted', 0))
    expect(odds.finish / 3.326187934026655e-8).toBeCloseTo(1, 8)
  })

  it('follow a house rule', () => {
    const game = new Game('prowess', [wall(50, 15)], climber(4))
    const printed = oddsIn(game)
    expect(oddsIn(game.houseRule('falls', 'feetPerDie', 5)).damage).toBeGreaterThan(1.9 * printed.damage)
  })

  it('say that someone who cannot start is stuck, and not that they fall', () => {
    expect(oddsIn(new Game('prowess', [wall(50, 30)]))).toMatchObject({ stuck: 1, fall: 0, estimate: null })
    expect(oddsIn(new Game('unified', [ground(), air()]))).toMatchObject({ stuck: 1, estimate: null })
  })

  it('wait out an effect that makes a start hopeless', () => {
    const effect = { label: 'Sickened', rounds: 3, bonuses: [{ label: 'sickened', target: 'climb', value: -40 }] }
    const game = new Game('prowess', [wall(5, 5)], climber(10)).to('A', 'begin-effect', { effect })
    const odds = oddsIn(game)
    expect(odds.finish).toBeCloseTo(1, 8)
    expect(meanRounds(odds)).toBeCloseTo(4, 8)
  })

  it('are quickly done with the dead', () => {
    const game = new Game('prowess', [water()]).set('A', { depth: 10, hp: -10 })
    expect(oddsIn(game, {}, { runs: 0, states: 1, turns: 1 })).toMatchObject({ stuck: 1, killed: 1, estimate: null })
  })

  it('count a dive down and back, or only back for a diver who has turned', () => {
    const game = new Game('prowess', [pool], { speeds: { swim: 5 } })
    expect(meanRounds(oddsIn(game))).toBe(8)
    expect(meanRounds(oddsIn(game.set('A', { depth: 40 })))).toBe(4)
    expect(meanRounds(oddsIn(game.set('A', { depth: 10 })))).toBe(7)
    expect(meanRounds(oddsIn(game, { turnedBack: true }))).toBe(1)
  })

  it('change nothing in the campaign', () => {
    const game = new Game('prowess', [wall(50, 15)], climber(4))
    const before = structuredClone(game.campaign.toPuts())
    oddsIn(game, { roped: true, armourOff: true })
    expect(game.campaign.toPuts()).toEqual(before)
  })
})

describe('past the limit', () => {
  const game = new Game('prowess', [wall(80, 15)], climber(6, { maxHp: 10 }))

  it.each([
    { runs: 10, states: Infinity },
    { runs: Infinity, states: 10 },
  ])('of %o the figures are an estimate, within its stated error', (limits) => {
    const exact = oddsIn(game)
    const { estimate, ...sampled } = oddsIn(game, {}, { ...limits, turns: 20_000 })
    expect(estimate.error).toBeCloseTo(0.98 / Math.sqrt(estimate.runs))
    expect(estimate.error).toBeLessThan(0.02)
    for (const figure of ['finish', 'fall', 'out', 'killed']) {
      expect(Math.abs(sampled[figure] - exact[figure])).toBeLessThan(estimate.error)
    }
  })

  it('one question always gets one estimate', () => {
    const hasty = { runs: 0, states: 0, turns: 500 }
    expect(oddsIn(game, {}, hasty)).toEqual(oddsIn(game, {}, hasty))
  })

  it('a slow climber on a rope is not given up on', () => {
    const slow = new Game('srd35', [wall(100, 20)])
    expect(oddsIn(slow, { roped: true, moves: 1 }, { runs: 0, states: 0, turns: 10_000 }).finish).toBe(1)
  })

  it('the label gives the runs and the error', () => {
    expect(describeEstimate({ runs: 2500, error: 0.0196 })).toBe('Estimate from 2,500 runs, ±2.0 points')
  })
})

describe('plans', () => {
  const plansIn = (game) => plansFor(stageOf(game.campaign, game.sceneId), [game.ids.A])
  const labels = (game) => plansIn(game).map(({ label }) => label)
  const marked = (game) => {
    const plans = plansIn(game)
    const all = plans.map(({ plan }) => oddsIn(game, plan))
    return { safest: plans[safest(all)]?.label, fastest: plans[fastest(all)]?.label }
  }

  it('are those that the rules, the route and the sheet leave open', () => {
    const armoured = { armour: { weight: 'heavy', checkPenalty: -6 } }
    expect(labels(new Game('prowess', [water()]).threaten())).toEqual(['Two moves', 'One move'])
    expect(labels(new Game('prowess', [wall()], armoured))).toEqual([
      'Two moves',
      'One move',
      'Take 10',
      'Roped',
      'Armour off',
    ])
    expect(labels(new Game('unified', [wall()], climber(5)))).toEqual(expect.arrayContaining(['Cautious', 'Rapid']))
  })

  it('take 10 only where it succeeds', () => {
    const jumper = { ranks: { jump: 2 } }
    expect(oddsIn(new Game('srd35', [gap(12)], jumper), { take10: true }).finish).toBe(1)
    const wide = new Game('srd35', [gap(13)], jumper)
    expect(oddsIn(wide, { take10: true })).toEqual(oddsIn(wide))
  })

  it('are marked safest and fastest', () => {
    expect(marked(new Game('unified', [wall(120, 15)], climber(8)).threaten())).toEqual({
      safest: 'Roped',
      fastest: 'Rapid',
    })
  })

  it('get no mark where none finishes', () => {
    expect(marked(new Game('prowess', [wall(50, 30)]))).toEqual({ safest: undefined, fastest: undefined })
  })

  it('are told in a line', () => {
    const { parts } = new Game('prowess', [pool]).scene.route
    expect(describePlan({ ...USUAL_PLAN, moves: 1, take10: true }, parts)).toContain(
      'one move a turn, taking 10 where that succeeds, to the bottom and back',
    )
  })
})

it.each([
  [0, '0%'],
  [1e-12, '<0.1%'],
  [0.025, '2.5%'],
  [0.554, '55%'],
  [0.996, '99.6%'],
  [0.99999, '>99.9%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, text) => {
  expect(formatChance(chance)).toBe(text)
})

import { describe, expect, test } from 'vitest'
import { RULESETS } from '@core/rulesets'
import { outlookOf } from '@core/campaign/outlook'
import { air, Game, gap, ground, wall, water } from '../game'

const ranks = (count) => ({ ranks: { athletics: count, climb: count, swim: count, jump: count } })

function outlook(ruleset, parts, sheet, threatened = false) {
  const { campaign, scene, ids } = new Game(ruleset, parts, sheet)
  return outlookOf(campaign.rulebook, scene.route.parts, campaign.character(ids.A), threatened)
}

describe.each(RULESETS.map(({ id }) => id))('under %s', (ruleset) => {
  const verdict = (...rest) => outlook(ruleset, ...rest).verdict

  test('10 is enough up to the DC that it just reaches', () => {
    expect(verdict([wall(50, 15)], ranks(5))).toBe('ten')
    expect(verdict([wall(50, 16)], ranks(5))).toBe('roll')
  })

  test('the threatened must roll', () => {
    expect(verdict([wall(50, 15)], ranks(5), true)).toBe('roll')
  })

  test('a dive with no far side is judged by going down', () => {
    expect(verdict([water(60, 10, { farSide: false })], ranks(5))).toBe('ten')
    expect(verdict([water(60, 10, { farSide: false, deepDc: 60 })], ranks(5))).toBe('stuck')
  })

  test('a tunnel is judged by the water under the surface', () => {
    expect(verdict([water(60, 10, { roofed: true, deepDc: 60 })], ranks(5))).toBe('stuck')
  })

  test('level ground asks for no check', () => {
    expect(verdict([ground()], {})).toBe('free')
  })

  test('the hardest part decides, and is named', () => {
    const parts = [wall(20, 5), ground(), air({ name: 'the chasm' })]
    expect(outlook(ruleset, parts, ranks(5))).toEqual({ verdict: 'stuck', reason: 'The chasm: A has no fly speed.' })
  })

  test('a jump has the ground before it for its run-up', () => {
    expect(verdict([ground(40), gap(15, { room: 0 })], ranks(11))).toBe('ten')
    expect(verdict([ground(1), gap(15, { room: 40 })], ranks(11))).not.toBe('ten')
    expect(verdict([ground(40), gap(90)], ranks(11))).toBe('stuck')
  })
})

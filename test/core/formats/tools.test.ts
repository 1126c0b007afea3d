import { describe, expect, it } from 'vitest'
import { readText } from '@core/formats/read'
import { creatureIn, D35E, PCGEN, PF1, summariesIn, summaryIn, totalUnder } from './sources'

describe('a PCGen character', () => {
  it('has its core race applied to its base scores, and its ranks summed', () => {
    expect(summaryIn(PCGEN)).toEqual({
      ...{ name: 'Pim | Thistle', size: 'small', str: 12, dex: 18, con: 12, hp: 20, cr: 3, reflex: 8 },
      ...{ speeds: { land: 20 }, ranks: { climb: 5.5, swim: 2 }, totals: {}, warnings: [] },
    })
    expect(creatureIn(PCGEN).sheet).toMatchObject({ height: 3, weight: 32, load: 10, armour: { checkPenalty: -1 } })
  })

  it('keeps nothing about its player', () => {
    expect(JSON.stringify(creatureIn(PCGEN))).not.toContain('Somebody')
  })

  it('counts a Pathfinder human’s chosen score and favoured hit points', () => {
    const chosen =
      'ABILITY:Ability Bonus|TYPE:NORMAL|KEY:+2 Strength\nABILITY:Favored Class Bonus|KEY:Bonus Hit Point|APPLIEDTO:,'
    const text = `${PCGEN.replace('35e', 'Pathfinder_RPG').replace('Halfling', 'Human')}\n${chosen}`
    expect(summaryIn(text)).toMatchObject({ size: 'medium', str: 16, hp: 22, speeds: { land: 30 } })
  })

  it('applies a well-known race and the half-dragon template, and says so', () => {
    const text = `${PCGEN.replace('Halfling', 'Ogre')}\nTEMPLATESAPPLIED:[NAME:Half Dragon (Red)]`
    expect(summaryIn(text)).toMatchObject({ size: 'large', str: 32, con: 18, speeds: { land: 40, fly: 80 } })
    expect(summaryIn(text).warnings.join()).toMatch(/"Ogre" is not a core race.*half-dragon/)
  })

  it('counts the boots that it wears', () => {
    const { sheet } = creatureIn(`${PCGEN}\nEQUIPSET:Foot|ID:0.1.2|VALUE:Boots of Striding and Springing`)
    expect(sheet.bonuses).toMatchObject([
      { target: 'speed', value: 10 },
      { target: 'jump', value: 5 },
    ])
  })

  it('says what to check for any other race or template', () => {
    const { str, warnings } = summaryIn(`${PCGEN.replace('Halfling', 'Bog Troll')}\nTEMPLATESAPPLIED:[NAME:Half Fiend]`)
    expect(str).toBe(14)
    expect(warnings.join()).toMatch(/Not given: size, speed.*"Bog Troll" is not a core race.*not applied: Half Fiend/)
  })
})

describe('a Foundry actor', () => {
  it('has D35E’s stored totals, and shows them under the standard rules', () => {
    const text = JSON.stringify(D35E)
    expect(summaryIn(text)).toMatchObject({
      size: 'large',
      str: 15,
      con: null,
      hp: 19,
      cr: 1 / 3,
      reflex: 4,
      speeds: { land: 40 },
      ranks: { climb: 3, swim: 2 },
    })
    expect(['climb', 'swim', 'jump'].map((skill) => totalUnder('srd35', creatureIn(text).sheet, skill))).toEqual([
      4, 5, 5,
    ])
  })

  it('has PF1’s inputs and what it wears, and names the formulas that were left out', () => {
    const text = JSON.stringify(PF1)
    expect(summaryIn(text)).toMatchObject({ str: 14, hp: 28, cr: 3, reflex: 4, ranks: { climb: 3 } })
    expect(summaryIn(text).warnings.join()).toContain('Stone Blood (a formula for str)')
    expect(creatureIn(text).sheet.armour).toEqual({ name: 'Scale', weight: 'medium', checkPenalty: -4 })
  })

  it.each([JSON.stringify([D35E, PF1], null, 2), `${JSON.stringify(D35E)}\n${JSON.stringify(PF1)}\n`])(
    'may come with others',
    (text) => {
      expect(summariesIn(text).map(({ name }) => name)).toEqual(['Marsh Strider', 'Sedge'])
    },
  )

  it('is refused by name if it is for another system', () => {
    expect(() => readText(JSON.stringify({ ...PF1, _stats: { systemId: 'pf2e' } }))).toThrow('"pf2e"')
  })
})

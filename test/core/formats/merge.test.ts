import { describe, expect, it } from 'vitest'
import { Campaign, emptyCampaign } from '@core/campaign/campaign'
import { execute } from '@core/campaign/execute'
import { arrivalOf, importCommand, namesakesOf } from '@core/formats/merge'
import { propose } from '@core/formats/propose'
import { readText } from '@core/formats/read'
import { rulesetOf } from '@core/rulesets'
import { creatureIn } from './sources'

describe('Athletics', () => {
  const proposed = (ruleset: string, text = 'Name,Climb,Swim,Jump\nAny,3,5,8') =>
    propose(creatureIn(text), rulesetOf(ruleset)).sheet

  it('is the higher of Climb and Swim under Prowess, and the separate ranks are kept', () => {
    expect(proposed('prowess')).toMatchObject({
      ranks: { athletics: 5, climb: 3, swim: 5, jump: 8 },
      traits: ['practiced-swimmer'],
    })
  })

  it('is the highest of all three under Unified, with Practiced Swimmer', () => {
    expect(proposed('unified')).toMatchObject({ ranks: { athletics: 8 }, traits: ['practiced-swimmer'] })
  })

  it('is left as the source has it', () => {
    expect(proposed('prowess', 'Name,Climb,Athletics\nAny,6,2').ranks.athletics).toBe(2)
  })
})

describe('importing again', () => {
  function campaignWith(text: string) {
    const campaign = new Campaign(emptyCampaign('Test', 'srd35', 1))
    const run = (command) => campaign.apply(execute(campaign, command).puts)
    const bring = (source: string) => {
      const { creatures } = readText(source)
      const ids = namesakesOf(campaign, creatures)
      const arrivals = creatures.map((creature, index) => arrivalOf(campaign, creature, ids[index]!))
      run(importCommand(arrivals))
      return arrivals
    }
    bring(text)
    const [[id, first]] = [...campaign.all('sheet')]
    const correct = (change) => run({ type: 'save-characters', characters: [{ id, sheet: { ...first, ...change } }] })
    return { bring, correct, sheets: () => [...campaign.all('sheet')].map(([, sheet]) => sheet) }
  }

  it('updates those of the same name, one each, and adds the rest', () => {
    const { bring, sheets } = campaignWith('Name,HP\nSailor,5')
    bring('Name,HP\nSAILOR,6\nSailor,7')
    expect(sheets().map(({ maxHp }) => maxHp)).toEqual([6, 7])
  })

  it('keeps the GM’s corrections however often it is done, even to the name', () => {
    const { bring, correct, sheets } = campaignWith('Name,HP,Ref,Traits\nMira,20,3,Run; Dwarf')
    correct({ name: 'Mira Vale', reflex: 5, notes: 'Hates heights', traits: ['run', 'climbers-kit'] })
    const levelled = 'Name,HP,Ref,Traits\nMira,26,4,Run; Dwarf; Athletic'
    expect(bring(levelled)[0]!.differences).toContainEqual({ path: 'reflex', ours: 5, theirs: 4, kept: true })
    bring(levelled)
    expect(sheets()).toMatchObject([
      { name: 'Mira Vale', maxHp: 26, reflex: 5, notes: 'Hates heights', traits: ['run', 'climbers-kit', 'athletic'] },
    ])
  })

  it('keeps a correction that the source has caught up with only until the source moves on', () => {
    const { bring, correct, sheets } = campaignWith('Name,Ref\nMira,3')
    correct({ reflex: 4 })
    bring('Name,Ref\nMira,4')
    bring('Name,Ref\nMira,6')
    expect(sheets()[0]!.reflex).toBe(6)
  })

  it('knows a name whose accent and space are spelled with other characters', () => {
    const { bring, sheets } = campaignWith('Name,HP\nZoë Vale,20')
    bring('Name,HP\nZoe\u0308\u00a0Vale,26')
    expect(sheets()).toMatchObject([{ maxHp: 26 }])
  })

  it('leaves alone what the source does not give', () => {
    const { bring, sheets } = campaignWith('Name,HP,Str,Climb\nMira,20,15,4')
    bring('Name,Swim\nMira,2')
    expect(sheets()).toMatchObject([{ maxHp: 20, abilities: { str: 15 }, ranks: { climb: 4, swim: 2 } }])
  })
})

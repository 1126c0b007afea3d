import { abilityModifier } from '../../character/profile'
import { ABILITIES, SPEED_MODES } from '../../character/sheet'
import { signed } from '../../units'
import { wearing, type Armour } from '../armour'
import { creatureOf, listed, Remarks, type Creature, type Given } from '../creature'
import { baseSave, classSkillBonus, featBenefits, skillId } from '../vocabulary'
import { SKILL_NAMES, type Document } from './document'

const ATTACK_PER_LEVEL = new Map([
  ['high', 1],
  ['med', 3 / 4],
  ['low', 1 / 2],
])
const WEIGHTS = new Map<string, Armour['weight']>([
  ['lightArmor', 'light'],
  ['mediumArmor', 'medium'],
  ['heavyArmor', 'heavy'],
])

/** The targets of an item's changes that bear on what Belay tracks. */
const TRACKED =
  /^(str|dex|con|mhp|ref|allSavingThrows|\w*[sS]peeds?|acp[AS]|skills|(str|dex)Skills|skill\.(clm|swm|acr|fly))$/

function isInUse({ system }: Document, type: string): boolean {
  if (type === 'buff') return system.at('active') === true
  return system.at('equipped') !== false && system.at('disabled') !== true
}

function armourOf(items: readonly Document[], remarks: Remarks): Armour {
  const pieces = items.flatMap((item): Armour[] => {
    const { system } = item
    const slot = system.text('subType', 'equipmentType')
    const penalty = Math.abs(system.number('armor.acp') ?? 0)
    if ((slot !== 'armor' && slot !== 'shield') || !(penalty || system.number('armor.value'))) return []
    const weight = slot === 'shield' ? 'none' : (WEIGHTS.get(system.text('equipmentSubtype')) ?? 'light')
    const fine = system.at('masterwork') === true || Boolean(system.number('armor.enh'))
    return [{ name: item.text('name'), weight, checkPenalty: 0 - Math.max(0, penalty - Number(fine)) }]
  })
  return wearing(pieces, remarks)
}

/** PF1 stores only what its formulas start from, and Belay evaluates none of them. */
export function readPf1(actor: Document, common: Given): Creature {
  const { system } = actor
  const remarks = new Remarks()
  const items = actor.list('items').filter((item) => isInUse(item, item.text('type')))
  const ofType = (type: string): Document[] => items.filter((item) => item.text('type') === type)
  const classes = ofType('class').map((item) => item.system)
  const overClasses = (each: (taken: Document, levels: number) => number): number =>
    classes.reduce((total, taken) => total + each(taken, taken.number('level') ?? 1), 0)
  const hitDice = overClasses((_, levels) => levels)

  const scoreOf = (ability: string): number | null | undefined => {
    const path = `abilities.${ability}.value`
    // Older compendiums write an absent score as 0.
    return system.at(path) === null || system.at(path) === 0 ? null : system.number(path)
  }
  const abilities = Object.fromEntries(ABILITIES.map((ability) => [ability, scoreOf(ability)]))
  const rolled = overClasses((taken) => (taken.number('hp') ?? 0) + (taken.number('fc.hp.value') ?? 0))
  const maxHp = rolled + (system.number('attributes.hp.base') ?? 0) + abilityModifier(abilities.con ?? null) * hitDice
  const saves = overClasses((taken, levels) => baseSave(levels, taken.text('savingThrows.ref.value') === 'high'))
  remarks.check(
    'PF1 stores base scores and no totals. Hit points and Reflex are worked out from its classes and scores, without bonuses from race, feats, gear or buffs.',
  )

  const changes = items.flatMap((item) =>
    item.system.list('changes').flatMap((change) => {
      const target = change.text('subTarget', 'target', '2')
      const value = change.number('formula', '0')
      const name = SKILL_NAMES[target.replace('skill.', '')] ?? (target === 'mhp' ? 'hit points' : target)
      return TRACKED.test(target)
        ? `${item.text('name')} (${value === undefined ? 'a formula for' : signed(value)} ${name})`
        : []
    }),
  )
  if (changes.length > 0) remarks.check(`Foundry's formulas are not evaluated. Left out: ${listed(changes, 12)}.`)

  const feats = featBenefits(
    ofType('feat').map((item) => item.text('name')),
    'Pathfinder',
  )
  const classSkills = ['clm', 'swm', 'acr'].filter(
    (code) => system.number(`skills.${code}.rank`) && classes.some((taken) => taken.at(`classSkills.${code}`) === true),
  )
  const speedOf = (mode: string): number => system.number(`attributes.speed.${mode}.base`) ?? (mode === 'land' ? 30 : 0)
  const given: Given = {
    ...common,
    size: common.size ?? 'medium',
    level: common.level ?? (hitDice || undefined),
    abilities,
    maxHp: classes.length > 0 ? Math.max(1, maxHp) : system.number('attributes.hp.max', 'attributes.hp.value'),
    reflex: saves + (system.number('attributes.savingThrows.ref.base') ?? 0) + abilityModifier(abilities.dex ?? null),
    baseAttack: overClasses((taken, levels) => Math.floor(levels * (ATTACK_PER_LEVEL.get(taken.text('bab')) ?? 1 / 2))),
    speeds: Object.fromEntries(SPEED_MODES.map((mode) => [mode, speedOf(mode)])),
    armour: armourOf(ofType('equipment'), remarks),
    bonuses: [...classSkills.map((code) => classSkillBonus(skillId(SKILL_NAMES[code] ?? code))), ...feats.bonuses],
    traits: [...feats.traits, ...(ofType('race').some((race) => /dwarf/i.test(race.text('name'))) ? ['dwarf'] : [])],
  }
  return creatureOf(given, remarks, { source: 'Foundry PF1', totals: {}, printedSpeed: speedOf('land') })
}

import { ABILITIES, SPEED_MODES } from '../../character/sheet'
import { complete, creatureOf, Remarks, type Creature, type Given } from '../creature'
import { featBenefits } from '../vocabulary'
import { explainTotals } from '../work-back'
import { SKILL_NAMES, type Document } from './document'

/** D35E stores its computed totals, so they are taken as they stand. */
export function readD35e(actor: Document, common: Given): Creature {
  const { system } = actor
  const remarks = new Remarks()
  const maxHp = system.number('attributes.hp.max') || undefined
  const current = system.number('attributes.hp.value') || undefined
  if (!maxHp && current) remarks.check('It stores no maximum hit points, so its current ones were taken.')
  const items = actor.list('items')
  if (items.some((item) => !item.text('name')))
    remarks.check('Its items are not in this file, so feats and gear show only in its totals.')
  const feats = featBenefits(
    items.filter((item) => item.text('type') === 'feat').map((item) => item.text('name')),
    '3.5',
  )
  const nimble = ['clm', 'swm', 'jmp'].filter((code) => system.text(`skills.${code}.ability`) === 'dex')
  const penalty = Math.abs(system.number('attributes.acp.total') ?? 0)
  if (penalty > 0) remarks.worked('Its stored speed and check penalty already count its armour and load.')

  const scoreOf = (ability: string): number | null | undefined =>
    system.at(`abilities.${ability}.value`) === null || system.at(`abilities.${ability}.isZero`) === true
      ? null
      : system.number(`abilities.${ability}.total`, `abilities.${ability}.value`)
  const speedOf = (mode: string): number =>
    system.number(`attributes.speed.${mode}.total`, `attributes.speed.${mode}.base`) ?? 0
  const { given, sheet } = complete(
    {
      ...common,
      level: common.level ?? system.number('details.level.value', 'attributes.hd.total'),
      abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, scoreOf(ability)])),
      maxHp: maxHp ?? current,
      reflex: system.number('attributes.savingThrows.ref.total'),
      baseAttack: system.number('attributes.bab.total'),
      speeds: Object.fromEntries(SPEED_MODES.map((mode) => [mode, speedOf(mode)])),
      armour: { checkPenalty: 0 - penalty },
      bonuses: feats.bonuses,
      traits: [...feats.traits, ...nimble.map((code) => `${SKILL_NAMES[code]}s-with-dex`)],
    },
    remarks,
  )
  const stored = Object.entries(SKILL_NAMES).map(([code, name]) => [name, system.number(`skills.${code}.mod`)] as const)
  const totals = Object.fromEntries(
    stored.flatMap(([name, total]) => (total === undefined ? [] : [[name, total] as const])),
  )
  return creatureOf({ ...given, bonuses: explainTotals(sheet, totals, remarks) }, remarks, {
    source: 'Foundry D35E',
    totals,
  })
}

import type { Component } from 'vue'
import type { Shortcut } from '../app/shortcuts'
import { useDialog } from '../app/use-dialog'
import CarryDialog from './CarryDialog.vue'
import DamageDialog from './DamageDialog.vue'
import DisturbDialog from './DisturbDialog.vue'
import EffectDialog from './EffectDialog.vue'
import HaulDialog from './HaulDialog.vue'
import HoldDialog from './HoldDialog.vue'
import OverruleDialog from './OverruleDialog.vue'
import PlainDialog from './PlainDialog.vue'
import RestDialog from './RestDialog.vue'
import RopeDialog from './RopeDialog.vue'
import SkillCheckDialog from './SkillCheckDialog.vue'

/** Whom a form has ticked when it opens. */
export interface Company {
  readonly sceneId: string | null
  one(): readonly string[]
  all(): readonly string[]
}

type Form = readonly [label: string, key: string, dialog: Component, whom: 'one' | 'all', props?: object]

const ANYWHERE: readonly Form[] = [
  ['Damage', 'd', DamageDialog, 'one'],
  ['Heal', 'h', DamageDialog, 'one', { healing: true }],
  ['Effects', 'e', EffectDialog, 'one'],
  ['Overrule conditions and values', 'o', OverruleDialog, 'one'],
  ['Skill check', 'k', SkillCheckDialog, 'one'],
  ['Rest or pass time', 'r', RestDialog, 'all'],
]

const BLOWS: readonly Form[] = [
  ['Push, trip or hazard', 'Shift+F', DisturbDialog, 'one'],
  ['Knock off an edge', 'Shift+K', PlainDialog, 'one', { type: 'knock-off' }],
  ['Grapple or entangle', 'Shift+G', HoldDialog, 'one'],
  ['Carry someone', 'Shift+B', CarryDialog, 'one'],
  ['Set free or put down', 'Shift+W', PlainDialog, 'one', { type: 'release' }],
]

const ROPES: readonly Form[] = [
  ['Rope together', 'Shift+R', RopeDialog, 'all', { type: 'rope-together' }],
  ['Tie in to an anchor', 'Shift+S', RopeDialog, 'one', { type: 'tie-in' }],
  ['Untie', 'Shift+U', PlainDialog, 'one', { type: 'untie' }],
  ['Lower a rope', 'Shift+O', RopeDialog, 'one', { type: 'lower-rope' }],
  ['Haul or lower someone', 'Shift+Y', HaulDialog, 'one'],
]

function shortcutsOf(group: string, forms: readonly Form[], company: Company): Shortcut[] {
  const dialog = useDialog()
  return forms.map(([label, key, component, whom, props]) => ({
    id: `deed-${key}`,
    label: `${label}…`,
    group,
    key,
    run: () => dialog.open(component, { sceneId: company.sceneId, who: company[whom](), ...props }),
  }))
}

export function characterDeeds(company: Company): Shortcut[] {
  return shortcutsOf('Characters', company.sceneId === null ? ANYWHERE : [...ANYWHERE, ...BLOWS], company)
}

export function ropeDeeds(company: Company): Shortcut[] {
  return shortcutsOf('Ropes', ROPES, company)
}

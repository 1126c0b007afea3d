import { defineAsyncComponent, type Component } from 'vue'
import type { ScreenId } from './navigation'

export interface Screen {
  readonly id: ScreenId
  readonly label: string
  readonly key: string
  readonly component: Component
}

const components = import.meta.glob<Component>('../*/*Screen.vue')

const LABELS: Readonly<Record<ScreenId, string>> = {
  table: 'Table',
  party: 'Party',
  routes: 'Routes',
  journal: 'Journal',
  rules: 'Rules',
  import: 'Import',
  campaigns: 'Campaigns',
}

/** Each screen is `party/PartyScreen.vue` and so on, loaded when it is first shown. */
export const SCREENS: readonly Screen[] = Object.entries(LABELS).flatMap(([id, label], index) => {
  const load = components[`../${id}/${label}Screen.vue`]
  return load ? { id: id as ScreenId, label, key: `Alt+Digit${index + 1}`, component: defineAsyncComponent(load) } : []
})

import type { Component } from 'vue'
import type { ScreenId } from './navigation'

export interface Screen {
  readonly id: ScreenId
  readonly label: string
  readonly key: string
  readonly component: Component
}

const components = import.meta.glob<Component>('../*/*Screen.vue', { eager: true, import: 'default' })

const LABELS: Readonly<Record<ScreenId, string>> = {
  table: 'Table',
  party: 'Party',
  routes: 'Routes',
  journal: 'Journal',
  rules: 'Rules',
  import: 'Import',
  campaigns: 'Campaigns',
}

/** Each screen is `party/PartyScreen.vue` and so on. All are loaded at the start, so that switching never waits. */
export const SCREENS: readonly Screen[] = Object.entries(LABELS).flatMap(([id, label], index) => {
  const component = components[`../${id}/${label}Screen.vue`]
  return component ? { id: id as ScreenId, label, key: `Alt+Digit${index + 1}`, component } : []
})

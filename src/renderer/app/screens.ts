import type { Component } from 'vue'
import CampaignsScreen from '../campaigns/CampaignsScreen.vue'
import ImportScreen from '../import/ImportScreen.vue'
import JournalScreen from '../journal/JournalScreen.vue'
import PartyScreen from '../party/PartyScreen.vue'
import RoutesScreen from '../routes/RoutesScreen.vue'
import RulesScreen from '../rules/RulesScreen.vue'
import TableScreen from '../table/TableScreen.vue'
import type { ScreenId } from './navigation'

export interface Screen {
  readonly id: ScreenId
  readonly label: string
  readonly component: Component
}

/** In the order of their keys. All are loaded at the start, so that switching never waits. */
export const SCREENS: readonly Screen[] = [
  { id: 'table', label: 'Table', component: TableScreen },
  { id: 'party', label: 'Party', component: PartyScreen },
  { id: 'routes', label: 'Routes', component: RoutesScreen },
  { id: 'journal', label: 'Journal', component: JournalScreen },
  { id: 'rules', label: 'Rules', component: RulesScreen },
  { id: 'import', label: 'Import', component: ImportScreen },
  { id: 'campaigns', label: 'Campaigns', component: CampaignsScreen },
]

import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Sheet } from '@core/character/sheet'
import { useCampaign } from '../app/campaign-store'
import { byName, matcher } from '../ui/matches'

export const GROUPS = {
  active: { label: 'Everyone in play', has: (sheet: Sheet) => !sheet.retired },
  characters: { label: 'Characters', has: (sheet: Sheet) => !sheet.retired && sheet.kind === 'character' },
  creatures: { label: 'Creatures', has: (sheet: Sheet) => !sheet.retired && sheet.kind === 'creature' },
  retired: { label: 'Retired', has: (sheet: Sheet) => sheet.retired },
}

interface Roster {
  readonly query: Ref<string>
  readonly group: Ref<keyof typeof GROUPS>
  /** Those who pass the filter: characters and then creatures, each by name. */
  readonly ids: ComputedRef<readonly string[]>
}

export function useRoster(): Roster {
  const store = useCampaign()
  const query = shallowRef('')
  const group = shallowRef<keyof typeof GROUPS>('active')
  const ids = computed(() => {
    const matches = matcher(query.value)
    return [...store.campaign.all('sheet')]
      .filter(([, sheet]) => GROUPS[group.value].has(sheet) && matches(sheet.name))
      .sort(([, a], [, b]) => (a.kind === b.kind ? byName(a.name, b.name) : byName(a.kind, b.kind)))
      .map(([id]) => id)
  })
  return { query, group, ids }
}

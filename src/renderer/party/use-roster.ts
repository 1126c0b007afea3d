import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Sheet } from '@core/character/sheet'
import { useCampaign } from '../app/campaign-store'
import { byName, matcher } from '../ui/matches'

type Listing = Pick<Sheet, 'name' | 'kind' | 'retired'>
type Listed = readonly [id: string, sheet: Listing]

export const GROUPS = {
  active: { label: 'Everyone in play', has: (sheet: Listing) => !sheet.retired },
  characters: { label: 'Characters', has: (sheet: Listing) => !sheet.retired && sheet.kind === 'character' },
  creatures: { label: 'Creatures', has: (sheet: Listing) => !sheet.retired && sheet.kind === 'creature' },
  retired: { label: 'Retired', has: (sheet: Listing) => sheet.retired },
}

interface Roster {
  readonly query: Ref<string>
  readonly group: Ref<keyof typeof GROUPS>
  /** Those who pass the filter: characters and then creatures, each by name. */
  readonly ids: ComputedRef<readonly string[]>
}

function listsAlike([id, sheet]: Listed, [otherId, other]: Listed): boolean {
  return id === otherId && sheet.name === other.name && sheet.kind === other.kind && sheet.retired === other.retired
}

export function useRoster(): Roster {
  const store = useCampaign()
  const query = shallowRef('')
  const group = shallowRef<keyof typeof GROUPS>('active')
  // A change of ranks leaves this as it was, so that nobody is sorted or drawn again.
  const listed = computed((before?: readonly Listed[]) => {
    const now = [...store.campaign.all('sheet')]
    return before?.length === now.length && before.every((one, index) => listsAlike(one, now[index]!)) ? before : now
  })
  const sorted = computed(() =>
    listed.value.toSorted(([, a], [, b]) => (a.kind === b.kind ? byName(a.name, b.name) : byName(a.kind, b.kind))),
  )
  const ids = computed(() => {
    const matches = matcher(query.value)
    return sorted.value.filter(([, sheet]) => GROUPS[group.value].has(sheet) && matches(sheet.name)).map(([id]) => id)
  })
  return { query, group, ids }
}

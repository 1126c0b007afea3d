import { computed, type ComputedRef } from 'vue'
import { READY_ROUTES } from '@core/route/ready-routes'
import type { Route } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import { byName } from '../ui/matches'

export interface ShelvedRoute {
  readonly id: string
  readonly route: Route
  /** It comes with Belay, and is not in the campaign. */
  readonly ready: boolean
}

const READY: readonly ShelvedRoute[] = READY_ROUTES.map((route, index) => ({
  id: `ready-${index}`,
  route,
  ready: true,
}))

/** The campaign's own routes by name, and then the ready ones. */
export function useShelf(): ComputedRef<readonly ShelvedRoute[]> {
  const store = useCampaign()
  return computed(() => {
    const saved = [...store.campaign.all('route')].map(([id, route]) => ({ id, route, ready: false }))
    return [...saved.sort((a, b) => byName(a.route.name, b.route.name)), ...READY]
  })
}

export function sectionsOf(shelf: readonly ShelvedRoute[]): { heading: string; routes: ShelvedRoute[] }[] {
  return [
    { heading: 'Your routes', routes: shelf.filter(({ ready }) => !ready) },
    { heading: 'Ready routes', routes: shelf.filter(({ ready }) => ready) },
  ].filter(({ routes }) => routes.length > 0)
}

const LONGEST_STEM = 190

/** "Climb", or else "Climb 2", "Climb 3" and so on. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  const names = new Set(taken)
  let name = wanted
  for (let number = 2; names.has(name); number++) name = `${wanted.slice(0, LONGEST_STEM)} ${number}`
  return name
}

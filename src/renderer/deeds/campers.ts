import type { CampaignView } from '@core/campaign/campaign'

/** Those who are in play but in no scene, the party before the creatures. */
export function campersOf(campaign: CampaignView): string[] {
  const free = [...campaign.all('sheet')].filter(([id, { retired }]) => !retired && !campaign.find('seat', id))
  return free.sort(([, a], [, b]) => a.kind.localeCompare(b.kind)).map(([id]) => id)
}

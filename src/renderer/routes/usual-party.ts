import type { CampaignView } from '@core/campaign/campaign'
import { healthOf } from '@core/character/health'

/** More living characters than this are a town's roll, not a party. */
const LARGEST_PARTY = 20

/** Whom a route is for unless the GM says otherwise: the players' characters. */
export function usualParty(campaign: CampaignView): string[] {
  const party = [...campaign.all('sheet')].flatMap(([id, { kind, retired }]) =>
    kind === 'character' && !retired && healthOf(campaign.character(id)) !== 'dead' ? id : [],
  )
  return party.length > LARGEST_PARTY ? [] : party
}

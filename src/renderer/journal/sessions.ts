import { formatDate } from '@vueuse/core'
import type { CampaignView } from '@core/campaign/campaign'
import { sessionSchema, type GameSession } from '@core/campaign/records'
import { useCampaign } from '../app/campaign-store'
import { plainRefusal } from '../ui/plain-refusal'

export type ListedSession = GameSession & { readonly id: string }

/** Latest first. */
export function sessionsOf(campaign: CampaignView): ListedSession[] {
  return [...campaign.all('session')]
    .map(([id, session]) => ({ id, ...session }))
    .sort((a, b) => b.date.localeCompare(a.date) || Number(b.id) - Number(a.id))
}

/** Dated today, and numbered after the others. */
export function nextSession(campaign: CampaignView): GameSession {
  const titles = sessionsOf(campaign).map(({ title }) => title)
  let number = titles.length + 1
  while (titles.includes(`Session ${number}`)) number++
  return { title: `Session ${number}`, date: formatDate(new Date(), 'YYYY-MM-DD'), notes: '' }
}

/** A date has no time zone, so it is read and shown in the same one. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' })
}

/** Gives the reason for a refusal, or null. */
export async function editSession(id: string, change: Partial<GameSession>): Promise<string | null> {
  const store = useCampaign()
  return (
    plainRefusal(sessionSchema.partial(), change) ??
    store.refusalOf(() => {
      const before = store.campaign.find('session', id)
      return before ? { type: 'save-session', id, session: { ...before, ...change } } : null
    })
  )
}

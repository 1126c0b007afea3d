import { isDeepStrictEqual } from 'node:util'
import type { Direction } from '@core/api'
import type { CampaignView } from '@core/campaign/campaign'
import type { Kind, Put } from '@core/campaign/records'

type Fields = Readonly<Record<string, unknown>>

/** The fields of one record that a step changed, before and after. Null is no record at all. */
export type Change = readonly [kind: Kind, id: string, before: Fields | null, after: Fields | null]

export function changesOf(campaign: CampaignView, puts: readonly Put[]): Change[] {
  return puts.flatMap(({ kind, id, value }): Change[] => {
    // The desk is not history.
    if (kind === 'desk') return []
    const old = campaign.find(kind, id) as Fields | undefined
    if (!old || !value) return [[kind, id, old ?? null, value as Fields | null]]
    const before: Record<string, unknown> = {}
    const after: Record<string, unknown> = {}
    for (const [field, now] of Object.entries(value)) {
      if (isDeepStrictEqual(now, old[field])) continue
      before[field] = old[field]
      after[field] = now
    }
    return [[kind, id, before, after]]
  })
}

export function putsOf(campaign: CampaignView, changes: readonly Change[], direction: Direction): Put[] {
  return changes.map(([kind, id, before, after]) => {
    const fields = direction === 'undo' ? before : after
    return { kind, id, value: fields && { ...campaign.find(kind, id), ...fields } } as Put
  })
}

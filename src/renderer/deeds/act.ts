import type { CommandInput } from '@core/campaign/commands'
import type { DeedInput } from '@core/campaign/deeds'
import { useCampaign } from '../app/campaign-store'

/** The command for a deed, on whichever dice the GM has chosen. `die` is a number typed ahead for its first roll. */
export function act(sceneId: string | null, deed: DeedInput, die: number | null = null): CommandInput {
  return { type: 'act', sceneId, deed, roller: useCampaign().desk.roller, replies: die === null ? [] : [die] }
}

import { shallowRef, type Ref } from 'vue'
import type { LogSource } from '@core/exports/log-source'
import { safeStem } from '@core/library'
import { refuse, Refusal } from '@core/refusal'
import { ask } from '../app/bridge'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'
import { download } from '../ui/download'

const TYPES = { md: 'text/markdown', json: 'application/json', csv: 'text/csv' }

export const LOG: LogSource = {
  page: (query) => ask('log.page', query),
  foldedTurns: (entryId) => ask('log.folded', { entryId }),
}

interface Exporter {
  readonly busy: Ref<boolean>
  save(title: string, extension: keyof typeof TYPES, pieces: AsyncIterable<string> | readonly string[]): Promise<void>
}

export function useExport(): Exporter {
  const store = useCampaign()
  const notices = useNotices()
  const busy = shallowRef(false)
  const stamp = (): string => `${store.key} ${store.head?.revision}`

  const save: Exporter['save'] = async (title, extension, pieces) => {
    if (busy.value) return
    busy.value = true
    try {
      const [before, blobs] = [stamp(), [] as Blob[]]
      for await (const piece of pieces) blobs.push(new Blob([piece]))
      if (stamp() !== before) refuse('The campaign changed while it was being exported. Export it again.')
      download(`${safeStem(title)}.${extension}`, new Blob(blobs), TYPES[extension])
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      notices.say(error.message, 'bad')
    } finally {
      busy.value = false
    }
  }

  return { busy, save }
}

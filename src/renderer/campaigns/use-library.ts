import { defineStore } from 'pinia'
import { computed, shallowReactive } from 'vue'
import type { AppState, Call, Request, Responses } from '@core/api'
import { EXTENSION, safeStem, type Backup } from '@core/library'
import { bridge } from '../app/bridge'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { download } from '../ui/download'
import { formatMoment } from './wording'

type Arranging = { [C in Call]: Responses[C] extends AppState ? C : never }[Call]

/** What the GM does to whole campaigns and their backups. */
export const useLibrary = defineStore('library', () => {
  const store = useCampaign()
  const navigation = useNavigation()
  const notices = useNotices()
  const underWay = shallowReactive(new Set<string>())
  const busy = computed(() => underWay.size > 0)
  const openFile = computed(() => store.app?.open?.file ?? null)

  async function askOrSay<C extends Call>(call: C, request: Request<C>): Promise<Responses[C] | null> {
    const result = await bridge.call(call, request)
    if (result.ok) return result.value
    // A campaign that will not open has a banner of its own.
    await store.reload()
    if (result.reason !== store.app?.trouble?.reason) notices.say(result.reason, 'bad')
    return null
  }

  /** The same task is not begun twice at once, so that a double click makes one campaign. */
  async function alone<Value>(task: string, work: () => Promise<Value>): Promise<Value | null> {
    if (underWay.has(task)) return null
    underWay.add(task)
    return work().finally(() => underWay.delete(task))
  }

  async function arrange<C extends Arranging>(call: C, request: Request<C>): Promise<boolean> {
    const state = await alone(JSON.stringify([call, request]), () => askOrSay(call, request))
    if (state) store.load(state)
    return state !== null
  }

  async function open(file: string): Promise<void> {
    // It was left from this screen, if it was left for another campaign.
    if ((await arrange('campaign.open', { file })) && store.desk.screen === 'campaigns') await navigation.go('table')
  }

  /** Gives the reason for a refusal, or null. */
  async function rename(file: string, name: string): Promise<string | null> {
    if (name.trim() === '') return 'Give it a name.'
    if (file === openFile.value) return store.refusalOf({ type: 'edit-settings', change: { name } })
    const result = await bridge.call('campaign.rename', { file, name })
    if (result.ok) store.load(result.value)
    return result.ok ? null : result.reason
  }

  async function restore(file: string, { id, takenAt }: Backup): Promise<void> {
    if (!(await arrange('backup.restore', { file, id }))) return
    const inPlace = openFile.value === file
    const aside = inPlace ? 'What it replaced is now the newest backup.' : 'It is a new campaign, beside the old file.'
    notices.say(`Restored the backup of ${formatMoment(takenAt)}. ${aside}`)
    if (!inPlace) await navigation.go('table')
  }

  async function fetchBackup(file: string, { id, bytes, holds }: Backup): Promise<void> {
    const pieces: Uint8Array<ArrayBuffer>[] = []
    for (let offset = 0; offset < bytes;) {
      const piece = await askOrSay('backup.read', { file, id, offset })
      if (!piece) return
      const decoded = Uint8Array.fromBase64(piece)
      pieces.push(decoded)
      offset += decoded.length
    }
    download(safeStem(holds?.name ?? '') + EXTENSION, new Blob(pieces), 'application/octet-stream')
  }

  /** Of a backup, or else of the campaign as it is now. */
  async function saveCopy(file: string, backup?: Backup): Promise<void> {
    await alone(`copy ${file} ${backup?.id}`, async () => {
      const source = backup ?? (await askOrSay('backup.take', { file }))
      if (source) await fetchBackup(file, source)
    })
  }

  return { busy, openFile, arrange, open, rename, restore, saveCopy }
})

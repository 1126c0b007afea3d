import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { CommandInput } from '@core/campaign/commands'
import { ONLY } from '@core/campaign/records'
import { useCampaign } from '../app/campaign-store'

/** A command, or why there is none. */
export type Intent = CommandInput | string | null

/** The number that the GM is typing, and why the last thing tried was refused. */
export const useDieEntry = defineStore('die-entry', () => {
  const store = useCampaign()
  const text = shallowRef('')
  const problem = shallowRef('')

  watch(
    () => store.head,
    () => (problem.value = ''),
    { flush: 'sync' },
  )

  /** What a key means is settled when its turn in the queue comes, so a fast typist never acts on a stale table. */
  async function order(intend: () => Intent): Promise<void> {
    const result = await store.attempt(() => {
      const intent = intend()
      problem.value = typeof intent === 'string' ? intent : ''
      return typeof intent === 'string' ? null : intent
    })
    if (result && !result.ok) problem.value = result.reason
  }

  /** Empties the field at once, ready for the next player's number. */
  function spend(intend: (die: number | null) => Intent): Promise<void> {
    const die = text.value === '' ? null : Number(text.value)
    text.value = ''
    return order(() => intend(die))
  }

  /** What Enter says to a waiting step: the typed number, or that Belay should roll. Null if none is waiting. */
  function replyTo(sceneId: string | null, die: number | null): Intent {
    const ask = store.campaign.find('waiting', sceneId ?? ONLY)?.ask
    if (!ask) return null
    return ask.type === 'choice' ? 'Answer the question first.' : { type: 'reply', sceneId, reply: die ?? 'roll' }
  }

  return { text, problem, order, spend, replyTo }
})

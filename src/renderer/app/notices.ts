import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'

export interface Notice {
  readonly text: string
  readonly tone: 'plain' | 'bad'
}

const SHOWN_MS = 6000

/** The one passing message at the top of the window. */
export const useNotices = defineStore('notices', () => {
  const current = refAutoReset<Notice | null>(null, SHOWN_MS)

  function say(text: string, tone: Notice['tone'] = 'plain'): void {
    current.value = { text, tone }
  }

  return { current, say }
})

import { refAutoReset, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'

export interface Notice {
  readonly text: string
  readonly tone: 'plain' | 'bad'
}

const SHOWN_MS = 6000

/** The one passing message in the window's corner. */
export const useNotices = defineStore('notices', () => {
  const current = refAutoReset<Notice | null>(null, SHOWN_MS)

  function say(text: string, tone: Notice['tone'] = 'plain'): void {
    current.value = { text, tone }
  }

  // It is about the last thing done, so the next one ends it.
  useEventListener(window, ['keydown', 'pointerdown'], () => (current.value = null), { capture: true })

  return { current, say }
})

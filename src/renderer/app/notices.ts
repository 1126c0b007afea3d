import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface Notice {
  readonly text: string
  readonly tone: 'plain' | 'bad'
}

const SHOWN_MS = 6000

/** The one passing message at the top of the window. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<Notice | null>(null)
  let timer: number | undefined

  function say(text: string, tone: Notice['tone'] = 'plain'): void {
    current.value = { text, tone }
    clearTimeout(timer)
    timer = window.setTimeout(() => (current.value = null), SHOWN_MS)
  }

  return { current, say }
})

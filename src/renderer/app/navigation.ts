import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useCampaign } from './campaign-store'

export type ScreenId = 'table' | 'party' | 'routes' | 'journal' | 'rules' | 'import' | 'campaigns'

export const useNavigation = defineStore('navigation', () => {
  const store = useCampaign()
  /** Shown at once, while the desk is still being saved, and even if it cannot be. */
  const wanted = shallowRef<ScreenId | null>(null)
  const screen = computed(() => wanted.value ?? (store.desk.screen as ScreenId))
  /** What the screen should bring into view: a rule on Rules, a character on Party, a route to start on Table. */
  const subject = shallowRef<string | null>(null)

  async function go(to: ScreenId, about: string | null = null): Promise<void> {
    subject.value = about
    if (to === screen.value) return
    wanted.value = to
    const saved = await store.send({ type: 'edit-desk', change: { screen: to } })
    if (saved && wanted.value === to) wanted.value = null
  }

  watch(
    () => store.key,
    () => (wanted.value = subject.value = null),
  )

  return { screen, subject, go }
})

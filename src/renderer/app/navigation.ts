import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useCampaign } from './campaign-store'

export type ScreenId = 'table' | 'party' | 'routes' | 'journal' | 'rules' | 'import' | 'campaigns'

export const useNavigation = defineStore('navigation', () => {
  const store = useCampaign()
  const screen = computed(() => store.desk.screen as ScreenId)
  /** What the screen should bring into view: a rule on Rules, a character on Party, a route to start on Table. */
  const subject = shallowRef<string | null>(null)

  async function go(to: ScreenId, about: string | null = null): Promise<void> {
    subject.value = about
    if (to !== screen.value) await store.send({ type: 'edit-desk', change: { screen: to } })
  }

  return { screen, subject, go }
})

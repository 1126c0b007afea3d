import { useLocalStorage } from '@vueuse/core'
import { watchEffect, type Ref } from 'vue'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

/** It belongs to this machine's screen, not to the campaign. */
export function useTheme(): Ref<Theme> {
  const theme = useLocalStorage<Theme>('belay-theme', 'system')
  watchEffect(() => (document.documentElement.dataset.theme = theme.value))
  return theme
}

import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'

/** For typing that is saved at a pause, and must not be lost if the screen or the window closes first. */
export function onLeaving(save: () => unknown): void {
  onScopeDispose(() => void save())
  useEventListener(window, 'beforeunload', () => void save())
}

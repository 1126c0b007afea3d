import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowReactive, toValue, type MaybeRefOrGetter } from 'vue'
import { useNotices } from './notices'

/** One record feeds a button, its key, the list under `?` and the command palette. */
export interface Shortcut {
  readonly id: string
  readonly label: string
  /** Its heading in the list of keys. */
  readonly group: string
  /** In tinykeys' syntax: `t`, `Shift+D`, `$mod+z`. Without one it is in the palette only. */
  readonly key?: string
  /** Why it cannot be run now. */
  readonly barred?: string | null
  run(): unknown
}

export const useShortcutRegistry = defineStore('shortcuts', () => {
  const sources = shallowReactive(new Set<MaybeRefOrGetter<readonly Shortcut[]>>())
  const all = computed(() => [...sources].flatMap((source) => toValue(source)))
  const notices = useNotices()

  /** One that is barred says why. */
  function run(shortcut: Shortcut): void {
    if (shortcut.barred) notices.say(shortcut.barred, 'bad')
    else shortcut.run()
  }

  return { sources, all, run }
})

/** Offers these for as long as the calling component is mounted. */
export function useShortcuts(source: MaybeRefOrGetter<readonly Shortcut[]>): void {
  const { sources } = useShortcutRegistry()
  sources.add(source)
  onScopeDispose(() => sources.delete(source))
}

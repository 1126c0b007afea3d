import { useEventListener } from '@vueuse/core'
import { matchKeybindingPress, parseKeybinding } from 'tinykeys'
import { useNotices } from './notices'
import { useShortcutRegistry } from './shortcuts'

const TYPING = 'input:not([type=checkbox], [type=radio], [data-keys]), textarea, select, [contenteditable]'

/** Keys never fire in a field or a dialog. A field that only takes digits lets the rest through with `data-keys`. */
function belongsToPage({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element)) return defaultPrevented
  if (target.closest(`${TYPING}, dialog, [role=dialog], [role=menu], [role=listbox]`)) return true
  return (key === 'Enter' || key === ' ') && target.closest('button, a, summary, input:not([data-keys])') !== null
}

export function useKeys(): void {
  const registry = useShortcutRegistry()
  const notices = useNotices()
  useEventListener(window, 'keydown', (event) => {
    if (belongsToPage(event)) return
    const shortcut = registry.all.findLast(
      ({ key }) => key && parseKeybinding(key).some((press) => matchKeybindingPress(event, press)),
    )
    if (!shortcut) return
    event.preventDefault()
    if (shortcut.barred) notices.say(shortcut.barred, 'bad')
    else shortcut.run()
  })
}

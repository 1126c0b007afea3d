import { useEventListener } from '@vueuse/core'
import { matchKeybindingPress, parseKeybinding } from 'tinykeys'
import { useShortcutRegistry } from './shortcuts'

const FIELD = 'input:not([type=checkbox], [type=radio], [data-keys]), textarea, select, [contenteditable]'
const OVERLAY = 'dialog, [role=dialog], [role=menu], [role=listbox]'

/**
 * Keys never fire in a field or a dialog. A field that only takes digits lets the rest through with `data-keys`, and
 * one that holds nothing unsaved lets undo and the like through with `data-chords`.
 */
function belongsToPage({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, target: HTMLElement): boolean {
  if (target.closest(OVERLAY)) return true
  if (target.closest(FIELD)) return !((ctrlKey || metaKey || altKey) && target.matches('select, [data-chords]'))
  return (key === 'Enter' || key === ' ') && target.closest('button, a, summary, input:not([data-keys])') !== null
}

/** `key` is as a shortcut gives it. */
export function isPress(event: KeyboardEvent, key: string): boolean {
  return parseKeybinding(key).some((press) => matchKeybindingPress(event, press))
}

export function useKeys(): void {
  const registry = useShortcutRegistry()
  useEventListener(window, 'keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const focused = document.activeElement
    if (focused instanceof HTMLElement && belongsToPage(event, focused)) {
      // Escape is the way from a field back to the keys.
      if (event.key === 'Escape' && !focused.closest(OVERLAY)) focused.blur()
      return
    }
    const shortcut = registry.all.findLast(({ key }) => key && isPress(event, key))
    if (!shortcut) return
    event.preventDefault()
    registry.run(shortcut)
  })
}

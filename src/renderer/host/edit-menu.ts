import type { Direction } from '@core/api'

/** The Edit menu does what its key does: it undoes a turn, or else the typing in a field. */
export function pressUndoKey(direction: Direction): void {
  const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey'
  const key = { key: 'z', code: 'KeyZ', [modifier]: true, shiftKey: direction === 'redo' }
  const press = new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })
  const unclaimed = (document.activeElement ?? document.body).dispatchEvent(press)
  if (unclaimed) document.execCommand(direction)
}

import { useCampaign } from '../../app/campaign-store'
import type { Shortcut } from '../../app/shortcuts'
import { useDialog } from '../../app/use-dialog'
import { PICK_FIRST, type Table } from '../use-table'
import CopiesDialog from './CopiesDialog.vue'
import InitiativeDialog from './InitiativeDialog.vue'
import JoinDialog from './JoinDialog.vue'
import LeaveDialog from './LeaveDialog.vue'
import { moveTo } from './order'

/** Who is in the scene, and in what order. */
export function orderShortcuts({ sceneId, scene, actor, pick, perform }: Table): Shortcut[] {
  const store = useCampaign()
  const dialog = useDialog()
  const { order } = scene.value
  const { id = '', name = 'someone' } = actor.value ?? {}
  const index = order.indexOf(id)
  const barred = actor.value ? null : PICK_FIRST

  function shift(by: number): void {
    pick(id)
    void store.send(() => {
      const now = scene.value.order
      const to = now.indexOf(id) + by
      return now[to] === undefined ? null : { type: 'set-order', sceneId, order: moveTo(now, id, to) }
    })
  }

  const shortcuts: Omit<Shortcut, 'group'>[] = [
    { id: 'initiative', label: 'Type initiative…', key: 'q', run: () => dialog.open(InitiativeDialog, { sceneId }) },
    { id: 'roll-initiative', label: 'Roll initiative', key: 'Shift+Q', run: () => perform({ type: 'initiative' }) },
    { id: 'delay', label: `Delay ${name}’s turn`, key: 'z', barred, run: () => store.send({ type: 'delay', who: id }) },
    { id: 'earlier', label: `Move ${name} earlier`, key: 'Alt+ArrowUp', barred, run: () => shift(-1) },
    { id: 'later', label: `Move ${name} later`, key: 'Alt+ArrowDown', barred, run: () => shift(1) },
    {
      id: 'pick-above',
      label: 'Pick the card above',
      key: ',',
      run: () => pick(order.at(Math.max(0, index) - 1) ?? null),
    },
    {
      id: 'pick-below',
      label: 'Pick the card below',
      key: '.',
      run: () => pick(order[(index + 1) % order.length] ?? null),
    },
    { id: 'join', label: 'Bring someone in…', key: 'Shift+J', run: () => dialog.open(JoinDialog, { sceneId }) },
    { id: 'copies', label: 'Bring in copies…', key: 'Shift+M', run: () => dialog.open(CopiesDialog, { sceneId }) },
    {
      id: 'leave',
      label: 'Leave, or move to another scene…',
      key: 'Shift+X',
      run: () => dialog.open(LeaveDialog, { sceneId, who: actor.value ? [id] : [] }),
    },
  ]
  return shortcuts.map((shortcut) => ({ ...shortcut, group: 'Turn order' }))
}

import type { Scene } from '@core/campaign/records'
import { isStanding } from '@core/route/place'
import { followPlan } from '@core/scene/plan'
import { useCampaign } from '../../app/campaign-store'
import { useNavigation } from '../../app/navigation'
import { useNotices } from '../../app/notices'
import type { Shortcut } from '../../app/shortcuts'
import { useDialog } from '../../app/use-dialog'
import { PICK_FIRST, type Table } from '../use-table'
import AheadDialog from './AheadDialog.vue'
import ConditionsDialog from './ConditionsDialog.vue'
import RenameDialog from './RenameDialog.vue'

const SECRETS: readonly (readonly [what: keyof Scene['reveal'], label: string, key: string])[] = [
  ['dcs', 'DCs', 'Alt+KeyC'],
  ['hp', 'hit points', 'Alt+KeyH'],
  ['breath', 'breath', 'Alt+KeyB'],
]

export function threatShortcut({ sceneId, scene }: Table): Shortcut {
  const store = useCampaign()
  const run = (): unknown =>
    store.send(() => ({ type: 'edit-scene', sceneId, change: { threatened: !scene.value.threatened } }))
  return { id: 'threatened', label: 'Mark the scene as threatened, or calm', group: 'Scene', key: 't', run }
}

export function endShortcut({ sceneId, step }: Table): Shortcut {
  const store = useCampaign()
  async function run(): Promise<void> {
    const inPeril = step.value.actors.filter(({ place }) => !isStanding(place)).map(({ name }) => name)
    if (!(await store.send({ type: 'end-scene', sceneId }))) return
    const who = inPeril.length > 3 ? `${inPeril.length} characters` : inPeril.join(', ')
    if (who) useNotices().say(`The scene ended with ${who} not yet on firm ground. Undo brings it back.`)
    const [other] = store.campaign.all('scene')
    if (other) await store.send({ type: 'edit-desk', change: { sceneId: other[0] } })
  }
  return { id: 'end-scene', label: 'End the scene', group: 'Scene', key: 'Shift+E', run }
}

export function sceneShortcuts({ sceneId, scene, step, actor }: Table): Shortcut[] {
  const store = useCampaign()
  const dialog = useDialog()
  const group = 'Scene'

  async function sharePlan(): Promise<void> {
    const saved = await store.send(() => {
      if (!actor.value) return null
      const plan = followPlan(step.value, actor.value, store.campaign.get('seat', actor.value.id).plan)
      return { type: 'edit-seats', who: scene.value.order, change: { plan: { ...plan, allies: [] } } }
    })
    if (saved) useNotices().say('Everyone now keeps to that plan.')
  }

  return [
    {
      id: 'conditions',
      label: 'Change the conditions…',
      group,
      key: 'Shift+C',
      run: () => dialog.open(ConditionsDialog, { sceneId, at: actor.value?.place.part ?? 0 }),
    },
    {
      id: 'share-plan',
      label: `Give everyone ${actor.value?.name ?? 'one character'}’s plan`,
      group,
      key: '[Shift]+=',
      barred: actor.value ? null : PICK_FIRST,
      run: sharePlan,
    },
    {
      id: 'ahead-for',
      label: 'Play ahead for a time…',
      group,
      key: 'Shift+P',
      run: () => dialog.open(AheadDialog, { sceneId }),
    },
    { id: 'rename', label: 'Rename the scene…', group, key: 'F2', run: () => dialog.open(RenameDialog, { sceneId }) },
  ]
}

/** What is marked on one character, and the way to their sheet. */
export function seatShortcuts({ actor }: Table): Shortcut[] {
  const store = useCampaign()
  const { id = '', name = 'someone' } = actor.value ?? {}
  const seat = store.campaign.find('seat', id)
  const common = { group: 'Characters', barred: seat ? null : PICK_FIRST }
  const flip = (mark: 'threatened' | 'hidden'): unknown =>
    store.send({ type: 'edit-seats', who: [id], change: { [mark]: !seat?.[mark] } })
  return [
    {
      ...common,
      id: 'seat-threatened',
      label: `Mark ${name} as ${seat?.threatened ? 'not ' : ''}threatened`,
      key: 'Shift+T',
      run: () => flip('threatened'),
    },
    {
      ...common,
      id: 'seat-hidden',
      label: seat?.hidden ? `Show ${name} to the players` : `Hide ${name} from the players`,
      key: 'Shift+H',
      run: () => flip('hidden'),
    },
    {
      ...common,
      id: 'sheet',
      label: `Open ${name}’s sheet`,
      key: 'Alt+KeyS',
      run: () => useNavigation().go('party', id),
    },
  ]
}

export function revealShortcuts({ sceneId, scene }: Table): Shortcut[] {
  const store = useCampaign()
  return SECRETS.map(([what, label, key]) => ({
    id: `reveal-${what}`,
    label: scene.value.reveal[what] ? `Hide ${label} from the players` : `Reveal ${label} to the players`,
    group: 'Players',
    key,
    run: () =>
      store.send(() => {
        const { reveal } = scene.value
        return { type: 'edit-scene', sceneId, change: { reveal: { ...reveal, [what]: !reveal[what] } } }
      }),
  }))
}

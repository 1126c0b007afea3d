<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import DamageDialog from '../table/deeds/DamageDialog.vue'
import EffectDialog from '../table/deeds/EffectDialog.vue'
import OverruleDialog from '../table/deeds/OverruleDialog.vue'
import RestDialog from '../table/deeds/RestDialog.vue'
import SkillCheckDialog from '../table/deeds/SkillCheckDialog.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CopyDialog from './CopyDialog.vue'

const DEEDS = [
  { id: 'damage', label: 'Damage', key: 'd', dialog: DamageDialog },
  { id: 'heal', label: 'Heal', key: 'h', dialog: DamageDialog, props: { healing: true } },
  { id: 'effect', label: 'Effect', key: 'e', dialog: EffectDialog },
  { id: 'check', label: 'Check', key: 'k', dialog: SkillCheckDialog },
  { id: 'rest', label: 'Rest', key: 'z', dialog: RestDialog },
  { id: 'overrule', label: 'Overrule', key: 'o', dialog: OverruleDialog },
]

const { who } = defineProps<{ who: readonly string[] }>()
/** Says where a deed is about to happen, since it may stop there for a die. */
const emit = defineEmits<{ act: [sceneId: string | null] }>()

const store = useCampaign()
const notices = useNotices()
const deed = shallowRef<(typeof DEEDS)[number] | null>(null)
const copying = shallowRef<string | null>(null)

const places = computed(() => [...new Set(who.map((id) => store.campaign.find('seat', id)?.sceneId ?? null))])
const sceneId = computed(() => places.value[0] ?? null)
const restoring = computed(() => who.length > 0 && who.every((id) => store.campaign.get('sheet', id).retired))
const nobody = computed(() => (who.length > 0 ? null : 'Tick someone first, or open their sheet.'))

function retire(): void {
  const [ids, retired] = [who, !restoring.value]
  void store.send(() => ({
    type: 'save-characters',
    characters: ids.map((id) => ({ id, sheet: { ...store.campaign.get('sheet', id), retired } })),
  }))
}

async function remove(id: string): Promise<void> {
  const { name } = store.campaign.get('sheet', id)
  if (await store.send({ type: 'delete-character', id })) notices.say(`Deleted ${name}. Undo brings them back.`)
}

function begin(chosen: (typeof DEEDS)[number]): void {
  deed.value = chosen
  emit('act', sceneId.value)
}

const group = 'For those selected'
const doing = computed((): Shortcut[] => {
  const apart = places.value.length > 1 ? 'They are not all in one place. Tick those of one scene, or of none.' : null
  return DEEDS.map((one) => ({
    id: one.id,
    label: one.label,
    group,
    key: one.key,
    barred: nobody.value ?? apart,
    run: () => begin(one),
  }))
})
const keeping = computed((): Shortcut[] => {
  const [first = ''] = who
  const notOne = nobody.value ?? (who.length > 1 ? 'That is for one at a time.' : null)
  return [
    { id: 'copy', label: 'Copy', group, key: 'y', barred: notOne, run: () => (copying.value = first) },
    { id: 'retire', label: restoring.value ? 'Restore' : 'Retire', group, key: 'x', barred: nobody.value, run: retire },
    { id: 'delete', label: 'Delete', group, key: 'Delete', barred: notOne, run: () => remove(first) },
  ]
})
useShortcuts(() => [...doing.value, ...keeping.value])
</script>

<template>
  <div class="row wrap" role="group" :aria-label="group">
    <span class="muted small count">{{ who.length }} selected</span>
    <ShortcutButton v-for="shortcut in doing" :key="shortcut.id" :shortcut />
    <span class="grow" />
    <ShortcutButton v-for="shortcut in keeping" :key="shortcut.id" :shortcut />
    <component :is="deed.dialog" v-if="deed" v-bind="deed.props" :scene-id :who @close="deed = null" />
    <CopyDialog v-if="copying" :id="copying" @close="copying = null" />
  </div>
</template>

<style scoped>
.count {
  min-width: 5rem;
}
</style>

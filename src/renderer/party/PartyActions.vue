<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import { characterDeeds } from '../deeds/deed-shortcuts'
import ShortcutMenu from '../ui/ShortcutMenu.vue'
import OpenDialog from '../app/OpenDialog.vue'
import { useDialog } from '../app/use-dialog'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CopyDialog from './CopyDialog.vue'

/** The rest are in a menu. */
const DEEDS_IN_VIEW = 3

const { who } = defineProps<{ who: readonly string[] }>()
/** Says where a deed is about to happen, since it may stop there for a die. */
const emit = defineEmits<{ act: [sceneId: string | null] }>()

const store = useCampaign()
const notices = useNotices()
const dialog = useDialog()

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

const group = 'For those selected'
const doing = computed((): Shortcut[] => {
  const apart = places.value.length > 1 ? 'They are not all in one place. Tick those of one scene, or of none.' : null
  return characterDeeds({ sceneId: sceneId.value, one: () => who, all: () => who }).map((deed) => ({
    ...deed,
    group,
    barred: nobody.value ?? apart,
    run: () => {
      emit('act', sceneId.value)
      deed.run()
    },
  }))
})
const keeping = computed((): Shortcut[] => {
  const [first = ''] = who
  const notOne = nobody.value ?? (who.length > 1 ? 'That is for one at a time.' : null)
  return [
    { id: 'copy', label: 'Copy…', group, key: 'y', barred: notOne, run: () => dialog.open(CopyDialog, { id: first }) },
    { id: 'retire', label: restoring.value ? 'Restore' : 'Retire', group, key: 'x', barred: nobody.value, run: retire },
    { id: 'delete', label: 'Delete', group, key: 'Delete', barred: notOne, run: () => remove(first) },
  ]
})
useShortcuts(() => [...doing.value, ...keeping.value])
onUnmounted(dialog.close)
</script>

<template>
  <div class="row wrap" role="group" :aria-label="group">
    <span class="muted small count">{{ who.length }} selected</span>
    <ShortcutButton v-for="shortcut in doing.slice(0, DEEDS_IN_VIEW)" :key="shortcut.id" :shortcut />
    <ShortcutMenu label="More" :shortcuts="() => doing.slice(DEEDS_IN_VIEW)" />
    <span class="grow" />
    <ShortcutButton v-for="shortcut in keeping" :key="shortcut.id" :shortcut />
    <OpenDialog />
  </div>
</template>

<style scoped>
.count {
  min-width: 5rem;
}
</style>

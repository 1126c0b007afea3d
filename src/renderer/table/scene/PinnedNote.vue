<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import { useShortcuts } from '../../app/shortcuts'
import SavedText from '../../ui/SavedText.vue'

const { sceneId } = defineProps<{ sceneId: string; note: string }>()
const store = useCampaign()
const label = useTemplateRef('label')

function save(note: string): Promise<string | null> {
  return store.refusalOf({ type: 'edit-scene', sceneId, change: { note } })
}

useShortcuts([
  {
    id: 'note',
    label: 'Edit the pinned note',
    group: 'Scene',
    key: 'Shift+N',
    run: () => label.value?.control?.focus(),
  },
])
</script>

<template>
  <label ref="label" class="note">
    <Pin class="muted" />
    <SavedText :value="note" :save :lines="1" aria-label="Pinned note" placeholder="Pin a note for next time" />
  </label>
</template>

<style scoped>
.note {
  display: flex;
  gap: var(--s1);
}
svg {
  flex: none;
  width: 1em;
  height: 1em;
  margin: 0.45em 0 0 var(--s1);
}
.note :deep(textarea) {
  max-height: calc(3lh + 0.5rem);
  padding: 0.2rem var(--s1);
  border-color: transparent;
  background: none;
  field-sizing: content;
  resize: none;
}
.note :deep(textarea:is(:hover, :focus)) {
  background: var(--surface);
}
</style>

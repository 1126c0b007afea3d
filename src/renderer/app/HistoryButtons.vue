<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from './campaign-store'
import { useShortcuts } from './shortcuts'

const store = useCampaign()
const undo = computed(() => (store.head?.undo ? `Undo ${store.head.undo}` : 'Undo'))
const redo = computed(() => (store.head?.redo ? `Redo ${store.head.redo}` : 'Redo'))

// Neither is ever barred: a command that is still on its way may be the very one to take back.
useShortcuts([
  { id: 'undo', label: 'Undo', group: 'Everywhere', key: '$mod+z', run: () => store.travel('undo') },
  { id: 'redo', label: 'Redo', group: 'Everywhere', key: '$mod+Shift+z', run: () => store.travel('redo') },
])
</script>

<template>
  <button class="quiet undo" :disabled="!store.head?.undo" :title="undo" @click="store.travel('undo')">
    <Undo2 /><span class="clip">{{ undo }}</span>
  </button>
  <button
    class="quiet icon"
    :disabled="!store.head?.redo"
    :title="redo"
    :aria-label="redo"
    @click="store.travel('redo')"
  >
    <Redo2 />
  </button>
</template>

<style scoped>
.undo {
  flex: 0 1 13rem;
  justify-content: flex-start;
  font-size: var(--small);
  font-weight: 450;
}
</style>

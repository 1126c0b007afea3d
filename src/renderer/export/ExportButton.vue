<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ShortcutButton from '../ui/ShortcutButton.vue'

// The slot is the button's short label. `label` says in full what it does, in the palette and on hover.
const {
  label,
  keys = 'Alt+KeyX',
  barred = null,
} = defineProps<{
  label: string
  /** For a screen's second export. */
  keys?: string
  barred?: string | null
}>()
const emit = defineEmits<{ run: [] }>()

const shortcut = computed((): Shortcut => ({
  id: label,
  label,
  group: 'Export',
  key: keys,
  barred,
  run: () => emit('run'),
}))
useShortcuts(() => [shortcut.value])
</script>

<template>
  <ShortcutButton :shortcut :title="barred ?? label">
    <slot name="icon"><Download aria-hidden="true" /></slot>
    <slot />
  </ShortcutButton>
</template>

<script setup lang="ts">
import { useShortcutRegistry, type Shortcut } from '../app/shortcuts'
import KeyCap from './KeyCap.vue'

const { shortcut } = defineProps<{ shortcut: Shortcut }>()
const registry = useShortcutRegistry()
</script>

<template>
  <button
    type="button"
    :aria-disabled="Boolean(shortcut.barred)"
    :title="shortcut.barred ?? undefined"
    @click="registry.run(shortcut)"
  >
    <slot>{{ shortcut.label }}</slot>
    <KeyCap v-if="shortcut.key" :keys="shortcut.key" aria-hidden="true" />
  </button>
</template>

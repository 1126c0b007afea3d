<script setup lang="ts">
import type { Shortcut } from '../app/shortcuts'
import KeyCap from '../ui/KeyCap.vue'

const { shortcut } = defineProps<{ shortcut: Shortcut }>()
</script>

<template>
  <button type="button" :title="shortcut.label" @click="shortcut.run()">
    <span class="clip"
      ><slot>{{ shortcut.label }}</slot></span
    >
    <KeyCap v-if="shortcut.key" :keys="shortcut.key" aria-hidden="true" />
  </button>
</template>

<script setup lang="ts">
import { Search } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useShortcuts } from '../app/shortcuts'
import KeyCap from './KeyCap.vue'

const { label, group } = defineProps<{ label: string; group: string }>()
const text = defineModel<string>({ required: true })

const input = useTemplateRef('input')
useShortcuts([{ id: 'search', label, group, key: '[Shift]+/', run: () => input.value?.select() }])
</script>

<template>
  <span class="search">
    <Search />
    <input ref="input" v-model="text" type="search" maxlength="500" :aria-label="label" :placeholder="label" />
    <KeyCap v-if="!text" keys="/" />
  </span>
</template>

<style scoped>
.search {
  position: relative;
  display: flex;
  align-items: center;
  width: 17rem;
  min-width: 9rem;
}
input {
  width: 100%;
  padding-left: 2rem;
}
svg,
kbd {
  position: absolute;
  color: var(--muted);
  pointer-events: none;
}
svg {
  left: 0.6rem;
  width: 1em;
  height: 1em;
}
kbd {
  right: 0.6rem;
}
</style>

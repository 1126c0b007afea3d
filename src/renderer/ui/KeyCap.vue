<script setup lang="ts">
import { computed } from 'vue'

const { keys } = defineProps<{ keys: string }>()

const NAMES: Readonly<Record<string, string>> = {
  $mod: navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl',
  Shift: '⇧',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
}

// A modifier in brackets is optional, so there is no need to show it.
const shown = computed(() =>
  keys
    .split('+')
    .filter((key) => !/^\[.+\]$/.test(key))
    .map((key) => NAMES[key] ?? key.replace(/^(Digit|Key)/, '').replace(/^\w$/, (letter) => letter.toUpperCase()))
    .join(' '),
)
</script>

<template>
  <kbd>{{ shown }}</kbd>
</template>

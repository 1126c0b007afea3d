<script setup lang="ts">
import { Tv } from '@lucide/vue'
import { bridge } from '../app/bridge'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ShortcutButton from '../ui/ShortcutButton.vue'

const shortcut: Shortcut = {
  id: 'player-view',
  label: 'Open the player view',
  group: 'Players',
  key: 'Alt+KeyP',
  run: () => bridge.openPlayerView(),
}
useShortcuts([shortcut])
</script>

<template>
  <ShortcutButton :shortcut><Tv />Player view</ShortcutButton>
</template>

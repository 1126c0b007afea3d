<script setup lang="ts">
import { shallowRef } from 'vue'
import type { PlayerView } from '@core/player/view'
import { useTheme } from '../app/theme'
import CutOffBanner from '../host/CutOffBanner.vue'
import LogoMark from '../ui/LogoMark.vue'
import { listenToTable } from './feed'
import PlayerScene from './PlayerScene.vue'

const view = shallowRef<PlayerView | null>(null)
listenToTable((heard) => (view.value = heard))
useTheme()
</script>

<template>
  <PlayerScene v-if="view?.scene" :scene="view.scene" :units="view.units" />
  <main v-else class="empty">
    <LogoMark />
    <h1>Waiting for the next scene</h1>
  </main>
  <CutOffBanner />
</template>

<style>
/* It is read from across a room, on a screen of any size. */
html:root {
  font-size: max(12px, min(2.45vh, 1.5vw));
}
</style>

<style scoped>
.empty {
  height: 100vh;
  font-size: 3rem;
}
.empty svg {
  width: 1em;
  height: 1em;
}
</style>

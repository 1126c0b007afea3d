<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerScene } from '@core/player/view'
import { START } from '@core/route/place'
import { partSchema } from '@core/route/route'
import type { Units } from '@core/units'
import SceneDrawing from '../drawing/SceneDrawing.vue'
import TurnOrder from './TurnOrder.vue'

const { scene } = defineProps<{ scene: PlayerScene; units: Units }>()

// The drawing reads only shapes and places, so defaults stand in for all that was not sent.
const parts = computed(() => scene.parts.map((part) => partSchema.parse(part)))
const tokens = computed(() => scene.figures.map((figure) => ({ ...figure, place: { ...START, ...figure.place } })))
const current = computed(() => scene.figures.find(({ id }) => id === scene.current))
</script>

<template>
  <main>
    <header class="row">
      <h1 class="clip" dir="auto">{{ scene.name }}</h1>
      <span class="muted round">Round {{ scene.round }}</span>
      <p class="grow clip turn" role="status">{{ current ? `${current.name}’s turn` : '' }}</p>
    </header>
    <SceneDrawing
      :parts
      :tokens
      :units
      :rigging="scene.rigging"
      :current="scene.current"
      :part-labels="scene.partLabels"
    />
    <div class="side">
      <TurnOrder :figures="scene.figures" :current="scene.current" />
      <ol class="log" aria-label="What has happened">
        <li v-for="({ text, working, tone }, index) in scene.log.toReversed()" :key="index" :class="tone">
          {{ text }}
          <span v-if="working" class="muted">{{ working }}</span>
        </li>
      </ol>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 21rem;
  gap: var(--s2) var(--s4);
  height: 100vh;
  padding: var(--s2) var(--s4) var(--s4);
}
header {
  grid-column: 1 / -1;
  align-items: baseline;
  gap: var(--s4);
}
h1 {
  max-width: 45%;
}
.round {
  flex: none;
}
.turn {
  color: var(--accent);
  font-size: 1.45rem;
  font-weight: 650;
  text-align: end;
}
.side {
  display: grid;
  grid-template: fit-content(70%) minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--s3);
}
/* Newest first. A line that does not fit whole wraps into a column that is out of sight. */
.log {
  display: flex;
  flex-flow: column wrap;
  gap: 0.4rem var(--s4);
  padding: 0;
  overflow: hidden;
  list-style: none;
}
.log li {
  width: 100%;
  padding-inline: var(--s2);
  overflow-wrap: anywhere;
  font-size: 0.92rem;
  line-height: 1.3;
}
.log li:first-child {
  font-weight: 620;
}
.log span {
  display: block;
  font-size: 0.78rem;
  font-weight: 400;
}
.quiet {
  color: var(--muted);
}
.good {
  color: var(--good);
}
.bad {
  color: var(--bad);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Point } from './chart'
import { strokeOf } from './strokes'

const { index } = defineProps<{ index: number; points: readonly Point[]; markers: readonly Point[] }>()
const stroke = computed(() => strokeOf(index))
</script>

<template>
  <g :style="{ color: stroke.colour }">
    <polyline :points="points.join(' ')" :stroke-dasharray="stroke.dashes" />
    <path v-for="point in markers" :key="point[0]" :d="stroke.shape" :transform="`translate(${point})`" />
  </g>
</template>

<style scoped>
polyline {
  fill: none;
  stroke: currentcolor;
  stroke-width: 2;
  stroke-linejoin: round;
}
path {
  fill: currentcolor;
  stroke: var(--surface);
}
</style>

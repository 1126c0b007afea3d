<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Extent, Track } from '@core/journal/recap'
import { useCampaign } from '../app/campaign-store'
import { axesOf, MARGIN, markersOn } from './chart'
import TrackLine from './TrackLine.vue'

const { tracks, extent } = defineProps<{ tracks: readonly Track[]; extent: Extent; pointed: string | null }>()

const store = useCampaign()
const { width, height } = useElementSize(useTemplateRef('box'))
const axes = computed(() => axesOf(extent, width.value, height.value, store.units))
const lines = computed(() =>
  tracks.map(({ id, marks }, index) => {
    const points = marks.map(axes.value.place)
    return { id, points, markers: markersOn(points, (index + 0.5) / tracks.length) }
  }),
)
</script>

<template>
  <div ref="box" class="chart">
    <svg v-if="width > 0" role="img" aria-label="Each character’s height by round. The table below sums it up.">
      <g v-for="{ y, label, datum } in axes.heights" :key="label">
        <line :x1="MARGIN.left" :x2="width - MARGIN.right" :y1="y" :y2="y" :class="{ datum }" />
        <text :x="MARGIN.left - 8" :y text-anchor="end" dominant-baseline="middle">{{ label }}</text>
      </g>
      <text :x="MARGIN.left - 22" :y="height - 4" text-anchor="end">Round</text>
      <text v-for="{ x, round } in axes.rounds" :key="round" :x :y="height - 4" text-anchor="middle">{{ round }}</text>
      <TrackLine
        v-for="({ id, points, markers }, index) in lines"
        :key="id"
        :index
        :points
        :markers
        :class="{ faded: pointed !== null && pointed !== id }"
      />
    </svg>
  </div>
</template>

<style scoped>
.chart {
  height: 13rem;
}
svg {
  display: block;
  width: 100%;
  height: 100%;
}
line {
  stroke: var(--line);
}
.datum {
  stroke: var(--line-strong);
}
text {
  fill: var(--muted);
  font-size: var(--small);
}
.faded {
  opacity: 0.15;
}
</style>

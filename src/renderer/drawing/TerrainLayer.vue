<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Units } from '@core/units'
import { CAPTION_SIZE, type Caption } from './captions'
import { detailsOf, wavesOn } from './details'
import type { Frame } from './frame'
import { scaleBarOf, ticksOf } from './ruler'
import { pathOf, terrainOf } from './terrain'

// All that a turn leaves as it was. It is drawn again only when the route or the box changes.
const { frame, units } = defineProps<{
  frame: Frame
  captions: readonly Caption[]
  units: Units
  marked: number | null
}>()

const id = useId()
const terrain = computed(() => terrainOf(frame))
/** One depth has one shade, so that waters which adjoin show no seam. */
const deepest = computed(() => Math.max(...terrain.value.pools.map(({ height }) => height)))
const bar = computed(() => scaleBarOf(frame, units))
const ticks = computed(() => ticksOf(frame, units))
</script>

<template>
  <div class="terrain" aria-hidden="true">
    <svg :viewBox="`0 0 ${frame.width} ${frame.height}`">
      <linearGradient :id="`${id}-rock`" gradientUnits="userSpaceOnUse" x2="0" :y2="frame.height">
        <stop stop-color="var(--rock-high)" />
        <stop offset="1" stop-color="var(--rock-low)" />
      </linearGradient>
      <linearGradient
        v-for="({ y }, index) in terrain.pools"
        :id="`${id}-water-${index}`"
        :key="index"
        gradientUnits="userSpaceOnUse"
        x2="0"
        :y1="y"
        :y2="y + deepest"
      >
        <stop stop-color="var(--shallows)" />
        <stop offset="1" stop-color="var(--deeps)" />
      </linearGradient>
      <pattern :id="`${id}-strata`" width="13" height="5.4" patternUnits="userSpaceOnUse" patternTransform="rotate(-7)">
        <path
          class="strata"
          d="M0 .5l2.6 .15 3-.2M7.4 1.3l2 .1 2.6-.15M2.4 2.4l1.8-.1 2.9 .2M9 3.4l3.2 .1M.6 4.2l2.2 .1M4.8 4.7l2.4-.15 1.5 .1"
        />
      </pattern>
      <path v-for="(d, index) in terrain.hills" :key="index" :d fill="var(--haze)" />
      <path v-for="{ y } in ticks" :key="y" class="level" :d="`M0 ${y}H${frame.width}`" />
      <g v-for="(d, index) in terrain.faces" :key="index" class="face">
        <path :d fill="var(--rock-high)" />
        <path class="edge" :d :fill="`url(#${id}-strata)`" />
      </g>
      <g v-for="(box, index) in terrain.pools" :key="index">
        <rect v-bind="box" :fill="`url(#${id}-water-${index})`" />
        <path class="waves" :d="wavesOn(box)" />
      </g>
      <g v-for="(d, index) in [...terrain.roofs, terrain.ground]" :key="index">
        <path :d :fill="`url(#${id}-rock)`" />
        <clipPath :id="`${id}-within-${index}`"><path :d /></clipPath>
        <path class="crust" :d :clip-path="`url(#${id}-within-${index})`" />
        <path class="edge" :d :fill="`url(#${id}-strata)`" />
      </g>
      <path class="pointer" :d="captions.map(({ pointer }) => pathOf(pointer)).join('')" />
      <path v-for="({ kind, path }, index) in detailsOf(frame)" :key="index" :class="kind" :d="path" />
      <path v-for="{ y } in ticks" :key="y" class="rule" :d="`M0 ${y}h.6`" />
      <path class="rule" :d="`M${frame.width - 0.7} ${frame.height - 0.95}v.35h${-bar.width}v-.35`" />
    </svg>
    <div v-for="{ y, label } in ticks" :key="y" class="mark" :style="{ left: '0.75em', top: `${y - 1}em` }">
      <span>{{ label }}</span>
    </div>
    <div class="mark" :style="{ right: `${bar.width + 1.1}em`, bottom: '0.25em' }">
      <span>{{ bar.label }}</span>
    </div>
    <div
      v-for="{ index, name, detail, box, backed } in captions"
      :key="index"
      class="caption"
      :class="{ backed, marked: index === marked }"
      :style="{ left: `${box.x}em`, top: `${box.y}em`, width: `${box.width}em` }"
    >
      <div :style="{ fontSize: `${CAPTION_SIZE}em` }">
        <strong class="clip">{{ name }}</strong>
        <span class="clip">{{ detail }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.terrain,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
path {
  stroke-linecap: round;
  stroke-linejoin: round;
}
path:not([fill]) {
  fill: none;
}
.level {
  stroke: var(--ink);
  stroke-width: 0.06;
  opacity: 0.08;
}
.rule {
  stroke: var(--lettering);
  stroke-width: 0.08;
}
.edge {
  stroke: var(--rock-edge);
  stroke-width: 0.13;
}
.strata {
  stroke: var(--rock-edge);
  stroke-width: 0.07;
  opacity: 0.22;
}
.crust {
  stroke: var(--rock-edge);
  stroke-width: 0.75;
  opacity: 0.2;
}
.face {
  opacity: 0.5;
}
.pointer {
  stroke: var(--lettering);
  stroke-width: 0.06;
  opacity: 0.7;
}
.waves {
  stroke: var(--water);
  stroke-width: 0.11;
}
.course {
  stroke: var(--lettering);
  stroke-width: 0.11;
  stroke-dasharray: 0.05 0.38;
}
.rope {
  stroke: var(--rope);
  stroke-width: 0.15;
}
.vine {
  stroke: var(--good);
  stroke-width: 0.11;
  opacity: 0.75;
}
.timber {
  stroke: var(--rock-edge);
  stroke-width: 0.3;
}
.mark,
.caption {
  position: absolute;
  color: var(--lettering);
  white-space: nowrap;
  line-height: 1;
}
.mark span {
  font-size: 0.74em;
}
.caption :is(strong, span) {
  display: block;
  text-align: center;
  line-height: 1.3;
}
.caption {
  border-radius: 0.4em;
}
.backed {
  background: var(--rock-high);
  box-shadow: 0 0 0 1px var(--rock-edge);
}
.marked {
  background: var(--accent-soft);
  box-shadow: 0 0 0 1.5px var(--accent);
  color: var(--accent);
}
.caption strong {
  font-weight: 620;
}
</style>

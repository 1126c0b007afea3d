<script setup lang="ts">
import { computed } from 'vue'
import type { Rigging } from '@core/scene/rigging'
import type { Frame } from './frame'
import { DOT_RADIUS, HALO, tipOf, type Pin } from './pins'
import { drawFixture, drawRope } from './ropes'
import { pathOf } from './terrain'

const { frame, pins, rigging, current } = defineProps<{
  frame: Frame
  pins: readonly Pin[]
  rigging: Rigging
  current: string | null
}>()

const fixtures = computed(() => rigging.fixtures.map((fixture) => drawFixture(frame, fixture)))
const ropes = computed(() =>
  rigging.ropes.map((rope) => ({
    key: `${rope.climber} ${typeof rope.to === 'string' ? rope.to : ''}`,
    d: drawRope(frame, pins, rope) ?? '',
  })),
)
</script>

<template>
  <svg :viewBox="`0 0 ${frame.width} ${frame.height}`" aria-hidden="true">
    <g v-for="({ kind, at, line }, index) in fixtures" :key="index" :class="kind">
      <path v-if="line" class="line" :d="line" />
      <path v-if="line && kind === 'knotted-rope'" class="line knots" :d="line" />
      <circle :cx="at.x" :cy="at.y" :r="kind === 'hold' ? 0.14 : 0.22" class="anchor" />
    </g>
    <path v-for="{ key, d } in ropes" :key class="line tether" :d />
    <g v-for="pin in pins" :key="pin.token.id" :class="{ current: pin.token.id === current }">
      <path class="leader" :d="pathOf([pin.dot, tipOf(pin)])" />
      <circle class="halo" :cx="pin.dot.x" :cy="pin.dot.y" :r="HALO" />
      <circle class="dot" :cx="pin.dot.x" :cy="pin.dot.y" :r="DOT_RADIUS" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  /* A layer of its own, so that what moves does not repaint the rock. */
  will-change: transform;
}
path {
  fill: none;
  stroke-linecap: round;
}
.line {
  stroke: var(--rope);
  stroke-width: 0.14;
}
.knots {
  stroke-width: 0.34;
  stroke-dasharray: 0 0.8;
}
.anchor {
  fill: var(--surface);
  stroke: var(--ink);
  stroke-width: 0.11;
}
.leader {
  stroke: color-mix(in srgb, var(--line-strong) 80%, var(--surface));
  stroke-width: 0.07;
}
.dot {
  fill: var(--ink);
  stroke: var(--surface);
  stroke-width: 0.11;
}
.current .leader {
  stroke: var(--accent);
  stroke-width: 0.14;
}
.halo {
  fill: none;
}
.current .halo {
  stroke: var(--accent);
  stroke-width: 0.12;
}
.current .dot {
  fill: var(--accent);
}
.tether,
.leader,
.halo,
.dot {
  transition: var(--glide);
  transition-property: d, cx, cy;
}
</style>

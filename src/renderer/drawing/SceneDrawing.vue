<script setup lang="ts">
import { computed, useTemplateRef, type ComputedRef } from 'vue'
import { courseOf, pointOf } from '@core/route/course'
import { partLabel } from '@core/route/part-label'
import type { Part } from '@core/route/route'
import { NO_RIGGING, type Rigging } from '@core/scene/rigging'
import type { Units } from '@core/units'
import { captionsOf } from './captions'
import { frameOf } from './frame'
import NameTag from './NameTag.vue'
import { pinsOf } from './pins'
import RopeLayer from './RopeLayer.vue'
import { solidsOf } from './solids'
import TerrainLayer from './TerrainLayer.vue'
import type { Token } from './token'
import { useCanvas } from './use-canvas'

const {
  parts,
  tokens = [],
  rigging = NO_RIGGING,
  units,
  current = null,
  selected = [],
  partLabels = undefined,
  marked = null,
} = defineProps<{
  parts: readonly Part[]
  tokens?: readonly Token[]
  rigging?: Rigging
  units: Units
  current?: string | null
  selected?: readonly string[]
  /** In place of each part's own, which is `partLabel` with no DC. */
  partLabels?: readonly string[]
  /** The index of a part to pick out, as the one being edited. */
  marked?: number | null
}>()
const emit = defineEmits<{ select: [id: string] }>()

/** The sky is raised in steps of this many feet, so that the rock does not shift with every wingbeat. */
const SKY_STEP = 30

const { size, measure } = useCanvas(useTemplateRef('box'))

const ceiling = computed(() => {
  const aloft = tokens.filter(({ place }) => place.altitude > 0)
  const highest = Math.max(0, ...aloft.map(({ place }) => pointOf(courseOf(parts), place).y))
  return Math.ceil(highest / SKY_STEP) * SKY_STEP
})

/** Each turn brings a new copy of the same parts and labels, which must not redraw the rock. */
function steady<Value>(get: () => Value): ComputedRef<Value> {
  return computed<Value>((old) => (old !== undefined && JSON.stringify(old) === JSON.stringify(get()) ? old : get()))
}
const route = steady(() => parts)
const labels = steady(() => partLabels ?? route.value.map((part) => partLabel(part, units)))

const frame = computed(() => size.value && frameOf(route.value, size.value, ceiling.value))
const solids = computed(() => frame.value && solidsOf(frame.value))
const captions = computed(() =>
  frame.value && solids.value ? captionsOf(frame.value, solids.value, labels.value, measure.value) : [],
)
const pins = computed(() => {
  const written = captions.value.map(({ box }) => box)
  return frame.value && solids.value ? pinsOf(frame.value, solids.value, tokens, written, measure.value) : []
})
</script>

<template>
  <figure ref="box" class="drawing" :aria-label="`Side view: ${labels.join('; ')}`">
    <template v-if="frame">
      <TerrainLayer :frame :captions :units :marked />
      <RopeLayer :frame :pins :rigging :current />
      <ul v-if="pins.length > 0">
        <template v-for="{ token, tag } in pins" :key="token.id">
          <NameTag
            v-if="tag"
            :token
            :box="tag"
            :current="token.id === current"
            :selected="selected.includes(token.id)"
            @click="emit('select', token.id)"
          />
        </template>
      </ul>
    </template>
  </figure>
</template>

<style scoped>
.drawing {
  --rock-high: light-dark(#e2d5bb, #4d4842);
  --rock-low: light-dark(#c8b799, #353231);
  --rock-edge: light-dark(#7d6f58, #8f887c);
  --haze: light-dark(#9db4bd38, #3a4a5e38);
  --shallows: light-dark(#b4dcf0, #1f5474);
  --deeps: light-dark(#6fb0d6, #12324b);
  --rope: light-dark(#b9541a, #f0a66c);
  --lettering: light-dark(#3d382e, #d5d2cb);
  /* Over before the next key: with no GPU, a glide that is still running holds that turn up by a frame. */
  --glide: 0.15s ease-out;

  position: relative;
  width: 100%;
  height: 100%;
  contain: strict;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: linear-gradient(light-dark(#d6e8f4, #131c2b), light-dark(#fcf6e8, #232b38) 85%);
  /* A canvas, which measures the names, knows no tabular figures. */
  font-variant-numeric: normal;
  user-select: none;
}
ul {
  position: absolute;
  inset: 0;
  padding: 0;
  list-style: none;
  will-change: transform;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { spansDrop } from '@core/route/course'
import type { Part, PartOf } from '@core/route/route'
import DcField from './DcField.vue'
import LengthField from './LengthField.vue'

const { part, fixedKind } = defineProps<{ part: Part; fixedKind: boolean }>()
const emit = defineEmits<{ change: [Partial<Part>] }>()

const MOST_RISE = 10_000

const extent = computed(() => {
  if (part.kind === 'high-jump' || (part.kind === 'climb' && part.direction !== 'across')) return 'Height'
  return part.kind === 'gap' ? 'Width' : 'Length'
})

function pick(field: 'direction' | 'shape', { target }: Event): void {
  emit('change', { [field]: (target as HTMLSelectElement).value })
}

function setBelow(change: Partial<PartOf<'gap'>['below']>): void {
  if (spansDrop(part)) emit('change', { below: { ...part.below, ...change } })
}
</script>

<template>
  <div class="sizes">
    <LengthField
      :label="extent"
      :least="0.1"
      :model-value="part.length"
      @update:model-value="emit('change', { length: $event })"
    />
    <template v-if="part.kind === 'climb'">
      <label class="field">
        <span>Direction</span>
        <select :value="part.direction" :disabled="fixedKind" @change="pick('direction', $event)">
          <option value="up">Up</option>
          <option value="down">Down</option>
          <option value="across">Across</option>
        </select>
      </label>
      <label class="field">
        <span>Shape</span>
        <select :value="part.shape" @change="pick('shape', $event)">
          <option value="slope">Slope</option>
          <option value="wall">Wall</option>
          <option value="overhang">Overhang</option>
        </select>
      </label>
    </template>
    <template v-if="part.kind === 'water'">
      <LengthField
        label="Depth"
        :least="1"
        :model-value="part.depth"
        @update:model-value="emit('change', { depth: $event })"
      />
      <LengthField
        label="Current (− is back)"
        :least="-MOST_RISE"
        :most="MOST_RISE"
        :model-value="part.current"
        @update:model-value="emit('change', { current: $event })"
      />
      <DcField
        label="DC under water"
        optional
        :model-value="part.deepDc"
        @update:model-value="emit('change', { deepDc: $event })"
      />
      <div class="ticks">
        <label class="row">
          <input type="checkbox" :checked="part.roofed" @change="emit('change', { roofed: !part.roofed })" />
          No air above it
        </label>
        <label class="row">
          <input type="checkbox" :checked="part.farSide" @change="emit('change', { farSide: !part.farSide })" />
          Has a far side
        </label>
      </div>
    </template>
    <template v-if="part.kind === 'gap'">
      <LengthField
        label="Far side’s rise"
        :least="-MOST_RISE"
        :most="MOST_RISE"
        :model-value="part.rise"
        @update:model-value="emit('change', { rise: $event })"
      />
      <LengthField
        label="Obstacle to clear"
        :model-value="part.hurdle"
        @update:model-value="emit('change', { hurdle: $event })"
      />
    </template>
    <LengthField
      v-if="'room' in part"
      label="Room to run up"
      :model-value="part.room"
      @update:model-value="emit('change', { room: $event })"
    />
    <template v-if="spansDrop(part)">
      <LengthField label="Drop below" :model-value="part.below.drop" @update:model-value="setBelow({ drop: $event })" />
      <LengthField
        label="Water depth below"
        :model-value="part.below.waterDepth"
        @update:model-value="setBelow({ waterDepth: $event })"
      />
      <DcField
        v-if="part.below.waterDepth > 0"
        label="That water’s DC"
        :model-value="part.below.waterDc"
        @update:model-value="setBelow({ waterDc: $event ?? part.below.waterDc })"
      />
    </template>
  </div>
</template>

<style scoped>
.sizes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: end;
  gap: var(--s2) var(--s3);
}
.ticks {
  grid-column: span 2;
}
</style>

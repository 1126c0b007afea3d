<script setup lang="ts">
import { computed } from 'vue'
import type { Part } from '@core/route/route'
import { findRow, rowLabel } from '@core/rulebook/book'
import { baseDc, terrainTables } from '@core/rulebook/terrain'
import { inUnits, signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import DcField from './DcField.vue'
import { ownId, rowsOf, toggleCondition } from './terrain-rows'

type Rated = Extract<Part, { dc: number }>

const { part } = defineProps<{ part: Rated }>()
const emit = defineEmits<{ change: [Partial<Pick<Rated, 'surface' | 'dc' | 'conditions'>>] }>()

const HEADINGS: Readonly<Record<Rated['kind'], string>> = {
  climb: 'Surface',
  water: 'Water',
  gap: 'Its walls, if climbed',
  'high-jump': 'Its face, if climbed',
  swing: 'Holds, if climbed',
  air: 'Manoeuvre',
}

const store = useCampaign()
const tables = computed(() => terrainTables(store.rulebook.book, part.kind))
const surface = computed(() => tables.value.surfaces && ownId(tables.value.surfaces, part.surface))
const note = computed(() => tables.value.surfaces?.rows[surface.value ?? '']?.note)
const ticked = computed(() => {
  const { conditions } = tables.value
  return conditions ? part.conditions.map((id) => ownId(conditions, id)) : []
})

/** The row's value is stored too, to stand in under a ruleset that lacks the row. */
function choose({ target }: Event): void {
  const { surfaces } = tables.value
  const id = (target as HTMLSelectElement).value
  const row = surfaces && findRow(surfaces, id)
  emit('change', row ? { surface: id, dc: row.value } : { surface: null, dc: baseDc(surfaces, part) })
}
</script>

<template>
  <div v-if="tables.surfaces" class="surface">
    <label class="field">
      <span>{{ HEADINGS[part.kind] }}</span>
      <select :value="surface ?? ''" @change="choose">
        <option v-for="row in rowsOf(tables.surfaces)" :key="row.id" :value="row.id">
          {{ rowLabel(row, store.units) }} (DC {{ row.value }})
        </option>
        <option value="">A DC of your own</option>
      </select>
    </label>
    <DcField
      label="DC"
      :model-value="baseDc(tables.surfaces, part)"
      @update:model-value="emit('change', { surface: null, dc: $event ?? part.dc })"
    />
    <p v-if="note" class="muted small">{{ inUnits(note, store.units) }}</p>
  </div>
  <p v-else class="muted small">{{ store.rulebook.ruleset.name }} asks for no check here.</p>
  <fieldset v-if="tables.conditions && rowsOf(tables.conditions).length > 0" class="conditions">
    <legend class="muted small">Conditions</legend>
    <label v-for="row in rowsOf(tables.conditions)" :key="row.id" class="row" :title="row.note">
      <input
        type="checkbox"
        :checked="ticked.includes(row.id)"
        @change="emit('change', { conditions: toggleCondition(tables.conditions, part.conditions, row.id) })"
      />
      <span>
        {{ rowLabel(row, store.units) }}
        <span class="muted small"
          >{{ (row.unit ?? tables.conditions.unit) === 'dc' ? 'DC ' : '' }}{{ signed(row.value) }}</span
        >
      </span>
    </label>
  </fieldset>
</template>

<style scoped>
.surface {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 4.5rem;
  gap: var(--s1) var(--s2);
}
.surface p {
  grid-column: 1 / -1;
}
.conditions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--s1) var(--s4);
}
legend {
  font-weight: inherit;
}
</style>

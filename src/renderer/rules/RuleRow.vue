<script setup lang="ts">
import { Lightbulb, RotateCcw, Trash2 } from '@lucide/vue'
import { inUnits } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import SavedNumber from '../ui/SavedNumber.vue'
import BasisMark from './BasisMark.vue'
import { formatValue, setHouseRule, unitWord } from './house-rules'
import { isHouseRule, type RowView } from './sections'

const { row } = defineProps<{ row: RowView }>()
const emit = defineEmits<{ show: [ruling: string] }>()

const store = useCampaign()

async function save(value: number): Promise<string | null> {
  const { table, id, label, standard, unit } = row
  return value === row.value ? null : setHouseRule({ table, row: id, value, ...(standard === null && { label }) }, unit)
}

function choose(value: number): void {
  void store.send({ type: 'set-house-rules', set: [{ table: row.table, row: row.id, value }] })
}

function reset(): void {
  void store.send({ type: 'set-house-rules', reset: [{ table: row.table, row: row.id }] })
}
</script>

<template>
  <tr :class="{ house: isHouseRule(row) }">
    <th scope="row">
      <bdi>{{ row.label }}</bdi>
      <span v-if="row.note" class="note muted small">{{ row.note }}</span>
      <span v-if="row.slip && row.slip.value !== row.value" class="slip small">
        <Lightbulb />
        {{ inUnits(row.slip.hint, store.units) }}
        <button class="link" @click="choose(row.slip.value)">
          Use {{ formatValue(row, row.slip.value, store.units) }}
        </button>
      </span>
    </th>
    <td>
      <select
        v-if="row.options"
        :aria-label="row.label"
        :title="row.options[row.value]"
        :value="row.value"
        @change="choose(($event.target as HTMLSelectElement).selectedIndex)"
      >
        <option v-for="(option, index) in row.options" :key="index" :value="index">{{ option }}</option>
      </select>
      <span v-else class="value">
        <SavedNumber :aria-label="row.label" :value="row.value" :save="save" :length="row.unit === 'feet'" />
        <span class="muted small">{{ unitWord(row.unit, store.units) }}</span>
      </span>
    </td>
    <td class="small">
      <button v-if="row.standard === null" class="link" :aria-label="`Remove ${row.label}`" @click="reset">
        <Trash2 />Remove
      </button>
      <button v-else-if="isHouseRule(row)" class="link" :title="`Reset: ${row.label}`" @click="reset">
        <RotateCcw />Reset to {{ formatValue(row, row.standard, store.units) }}
      </button>
      <span v-else class="muted">{{ formatValue(row, row.standard, store.units) }}</span>
    </td>
    <td>
      <span v-if="row.standard === null" class="muted small">Your own</span>
      <span v-else class="row">
        <BasisMark :basis="row.basis" />
        <button v-if="row.ruling" class="link small ruling" title="Read the ruling" @click="emit('show', row.ruling)">
          {{ row.ruling }}
        </button>
      </span>
    </td>
  </tr>
</template>

<style scoped>
th {
  padding-left: var(--s4);
  color: inherit;
  font-size: inherit;
  font-weight: 400;
  overflow-wrap: anywhere;
}
.house {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
.note {
  margin-left: var(--s2);
}
.slip {
  display: block;
  color: var(--warn);
}
.slip svg {
  width: 1.1em;
  height: 1.1em;
  vertical-align: -0.2em;
}
.value {
  display: grid;
  grid-template-columns: 4.5rem auto;
  align-items: center;
  gap: var(--s2);
}
.value :deep(input),
select {
  padding-block: 0.2rem;
}
select {
  width: 100%;
  text-overflow: ellipsis;
}
.link {
  text-align: start;
}
.ruling {
  flex: none;
}
</style>

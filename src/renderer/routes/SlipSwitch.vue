<script setup lang="ts">
import { computed } from 'vue'
import type { Part } from '@core/route/route'
import { rowOf } from '@core/rulebook/book'
import { signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { rowsOf } from './terrain-rows'

// Where a printed value that looks like a slip bears on this part, the GM can house-rule it without leaving.
const { part } = defineProps<{ part: Part }>()
const store = useCampaign()

const slips = computed(() => {
  const here = part.kind === 'climb' ? part.shape : part.kind
  return Object.entries(store.rulebook.ruleset.book).flatMap(([table, printed]) =>
    rowsOf(printed).flatMap(({ id: row, label, value, options, slip }) => {
      if (slip?.where !== here) return []
      const on = rowOf(store.rulebook.book, table, row)?.value === slip.value
      const text = `${label}: ${options?.[slip.value] ?? signed(slip.value)}`
      return { table, row, text, hint: slip.hint, on, other: on ? value : slip.value }
    }),
  )
})
</script>

<template>
  <label v-for="{ table, row, text, hint, on, other } in slips" :key="`${table}/${row}`" class="slip small">
    <input
      type="checkbox"
      :checked="on"
      @change="store.send({ type: 'set-house-rules', set: [{ table, row, value: other }] })"
    />
    <span
      ><strong>House rule. {{ text }}.</strong> {{ hint }}</span
    >
  </label>
</template>

<style scoped>
.slip {
  display: flex;
  gap: var(--s2);
  padding: var(--s2);
  border-radius: var(--radius);
  background: var(--warn-soft);
}
</style>

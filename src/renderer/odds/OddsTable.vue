<script setup lang="ts">
import { computed } from 'vue'
import type { RouteOdds } from '@core/odds/route-odds'
import { meanRounds } from '@core/odds/tally'
import { describeEstimate, formatChance, formatMean } from '@core/odds/wording'
import type { Shown } from './use-odds'

const { heading, rows, wet } = defineProps<{ heading: string; rows: readonly Shown<RouteOdds>[]; wet: boolean }>()
defineSlots<{ default(row: { index: number }): unknown }>()

interface Column {
  readonly label: string
  readonly title: string
  readonly text: (odds: RouteOdds) => string
  /** The chance of something that a GM should not miss. */
  readonly danger?: (odds: RouteOdds) => number
}

const ALARMING = 0.05

function chanceColumn(label: string, title: string, key: 'finish' | 'fall' | 'drown' | 'tire' | 'out'): Column {
  const text = (odds: RouteOdds): string => (odds.estimate ? '≈' : '') + formatChance(odds[key])
  return { label, title, text, ...((key === 'drown' || key === 'out') && { danger: (odds) => odds[key] }) }
}

const columns = computed<Column[]>(() => [
  chanceColumn('Finish', 'Reaches the end', 'finish'),
  chanceColumn('Fall', 'Falls to the bottom', 'fall'),
  ...(wet ? [chanceColumn('Drown', 'Begins to drown', 'drown')] : []),
  chanceColumn('Tire', 'Ends more tired than now', 'tire'),
  chanceColumn('Out', 'Knocked out or killed', 'out'),
  { label: 'Damage', title: 'Mean hit points lost', text: ({ damage }) => formatMean(damage) },
  { label: 'Rounds', title: 'Mean rounds to finish', text: (odds) => formatMean(meanRounds(odds)) },
])

const accuracy = computed(() => {
  if (rows.some(({ stale }) => stale)) return 'Working…'
  const [worst] = rows.flatMap(({ odds }) => odds?.estimate ?? []).sort((a, b) => b.error - a.error)
  return worst ? `≈ ${describeEstimate(worst)}.` : 'Exact.'
})
</script>

<template>
  <div>
    <table>
      <thead>
        <tr>
          <th scope="col">{{ heading }}</th>
          <th v-for="{ label, title } in columns" :key="label" scope="col" class="figure" :title>{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ odds, stale }, index) in rows" :key="index" :class="{ stale }">
          <th scope="row"><slot :index /></th>
          <td
            v-for="{ label, text, danger } in columns"
            :key="label"
            class="figure"
            :class="{ alarming: odds && danger && danger(odds) >= ALARMING }"
          >
            {{ odds ? text(odds) : '…' }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="small muted clip">Out is knocked out or killed. {{ accuracy }}</p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  margin-bottom: var(--s1);
}
tbody th {
  padding-inline: 0;
  font-size: inherit;
  color: inherit;
}
thead th:first-child {
  padding-inline: 0;
}
.figure {
  width: 3.9rem;
  padding-inline: 0;
  text-align: end;
  white-space: nowrap;
}
td:first-of-type {
  font-weight: 620;
}
.alarming {
  color: var(--bad);
  font-weight: 620;
}
.stale td {
  color: var(--muted);
  transition: color 0s 0.15s;
}
</style>

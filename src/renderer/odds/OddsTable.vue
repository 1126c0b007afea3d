<script setup lang="ts">
import { computed } from 'vue'
import type { RouteOdds } from '@core/odds/route-odds'
import { meanRounds, type Ending } from '@core/odds/tally'
import { describeEstimate, formatChance, formatMean } from '@core/odds/wording'
import type { Shown } from './use-odds'

const { heading, rows, wet } = defineProps<{ heading: string; rows: readonly Shown<RouteOdds>[]; wet: boolean }>()
defineSlots<{ default(row: { index: number }): unknown }>()

interface Column {
  readonly label: string
  readonly title: string
  readonly text: (odds: RouteOdds) => string
  readonly alarming?: (odds: RouteOdds) => boolean
}

/** A chance of disaster that a GM should not miss. */
const ALARMING = 0.05
const WORTH_A_COLUMN = 0.001

function chance(label: string, title: string, key: Ending | 'tire' | 'out' | 'killed', dire = false): Column {
  return { label, title, text: (odds) => formatChance(odds[key]), alarming: (odds) => dire && odds[key] >= ALARMING }
}

const columns = computed<Column[]>(() => [
  chance('Finish', 'Reaches the end', 'finish'),
  chance('Fall', 'Falls to the bottom', 'fall'),
  ...(wet ? [chance('Drown', 'Begins to drown', 'drown', true)] : []),
  ...(rows.some(({ odds }) => odds && odds.stuck >= WORTH_A_COLUMN)
    ? [chance('Stuck', 'Can get no farther', 'stuck')]
    : []),
  chance('Tire', 'Ends more tired than now', 'tire'),
  chance('Out', 'Knocked out or killed', 'out', true),
  chance('Killed', 'Killed outright. The drowning die too, unless someone reaches them', 'killed', true),
  { label: 'Damage', title: 'Mean hit points lost', text: ({ damage }) => formatMean(damage) },
  { label: 'Rounds', title: 'Mean rounds to finish', text: (odds) => formatMean(meanRounds(odds)) },
])

const accuracy = computed(() => {
  if (rows.some(({ stale }) => stale)) return 'Working…'
  const [worst] = rows.flatMap(({ odds }) => odds?.estimate ?? []).sort((a, b) => b.error - a.error)
  if (!worst) return 'The figures are exact.'
  return `≈ ${describeEstimate(worst)}.${rows.some(({ provisional }) => provisional) ? ' Working on better…' : ''}`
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
            v-for="{ label, text, alarming } in columns"
            :key="label"
            class="figure"
            :class="{ alarming: odds && alarming?.(odds) }"
          >
            {{ odds ? text(odds).replace(/^(?=\d)/, odds.estimate ? '≈' : '') : '…' }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="small muted clip">Out is knocked out{{ wet ? ', drowning' : '' }} or killed. {{ accuracy }}</p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  margin-bottom: var(--s1);
}
tbody th {
  padding-inline: 0 var(--s4);
  font-size: inherit;
  color: inherit;
}
thead th:first-child {
  padding-inline: 0;
}
.figure {
  width: 8.5%;
  padding-inline: 0;
  text-align: end;
  white-space: nowrap;
}
.figure:nth-last-child(-n + 2) {
  width: 9.5%;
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

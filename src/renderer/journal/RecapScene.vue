<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { extentOf, type SceneRecap } from '@core/journal/recap'
import { narrate } from '@core/log/narrate'
import { formatClock } from '@core/time'
import { useCampaign } from '../app/campaign-store'
import ClippedName from '../ui/ClippedName.vue'
import { formatHeight } from './chart'
import HeightChart from './HeightChart.vue'
import TrackLine from './TrackLine.vue'

const MOST_MOMENTS = 12

const { scene } = defineProps<{ scene: SceneRecap; name: string }>()
const emit = defineEmits<{ read: [] }>()

const store = useCampaign()
const pointed = shallowRef<string | null>(null)
const extent = computed(() => extentOf(scene.tracks.flatMap(({ marks }) => marks)))

const rounds = computed(() => {
  if (!extent.value) return 'no turns yet'
  const [first, last] = [Math.max(1, extent.value.firstRound), extent.value.lastRound]
  return first === last ? `round ${first}` : `rounds ${first} to ${last}`
})

const rows = computed(() =>
  scene.tracks.map((track) => {
    const { highest = 0, lowest = 0 } = extentOf(track.marks) ?? {}
    const heights = [highest, lowest, track.marks.at(-1)?.[1] ?? 0]
    return { ...track, heights: heights.map((feet) => formatHeight(feet, store.units)) }
  }),
)

const moments = computed(() =>
  scene.moments.slice(-MOST_MOMENTS).map((moment) => ({ round: moment.round, ...narrate(moment, store.units)[0] })),
)
</script>

<template>
  <article class="panel stack">
    <header class="row">
      <h3 class="clip" dir="auto" :title="name">{{ name }}</h3>
      <span class="when muted small">{{ formatClock(scene.clock) }} · {{ rounds }}</span>
      <button class="link small" @click="emit('read')">Read its log</button>
    </header>
    <HeightChart v-if="extent && extent.highest > extent.lowest" :tracks="scene.tracks" :extent :pointed />
    <table v-if="rows.length > 0" class="small" @pointerleave="pointed = null">
      <thead>
        <tr>
          <th class="who">Who</th>
          <th v-for="label in ['Highest', 'Lowest', 'Last', 'Passed', 'Damage']" :key="label">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="row.id" @pointerenter="pointed = row.id">
          <th scope="row">
            <span class="row">
              <svg viewBox="0 -6 40 12" aria-hidden="true">
                <TrackLine
                  :index
                  :points="[
                    [0, 0],
                    [40, 0],
                  ]"
                  :markers="[[33, 0]]"
                />
              </svg>
              <ClippedName :name="row.name" />
            </span>
          </th>
          <td v-for="(height, column) in row.heights" :key="column">{{ height }}</td>
          <td>{{ row.checks - row.failed }} of {{ row.checks }}</td>
          <td>{{ row.damage }}</td>
        </tr>
      </tbody>
    </table>
    <ul v-if="moments.length > 0" aria-label="Moments">
      <li v-if="scene.moments.length > moments.length" class="muted small">
        The last {{ moments.length }} moments of {{ scene.moments.length }}:
      </li>
      <li v-for="({ round, text }, index) in moments" :key="index" class="moment">
        <span class="muted small">Round {{ round }}</span>
        <span>{{ text }}</span>
      </li>
    </ul>
  </article>
</template>

<style scoped>
article {
  padding: var(--s3) var(--s4);
}
header {
  align-items: baseline;
}
.when {
  flex: 1 0 auto;
}
.link {
  flex: none;
}
table {
  width: 100%;
  table-layout: fixed;
}
.who {
  width: 36%;
}
:is(th, td):first-child {
  padding-left: 0;
}
:is(th, td):not(:first-child) {
  padding-inline: var(--s1) 0;
  text-align: end;
}
tbody th {
  color: inherit;
}
svg {
  flex: none;
  width: 40px;
  height: 12px;
}
ul {
  padding: 0;
  list-style: none;
}
.moment {
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr);
  align-items: baseline;
  overflow-wrap: anywhere;
}
</style>

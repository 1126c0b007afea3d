<script setup lang="ts">
import { computed } from 'vue'
import type { RouteOdds } from '@core/odds/route-odds'
import { meanRounds, roundsFor } from '@core/odds/tally'
import { formatChance, formatMean } from '@core/odds/wording'
import { count } from '@core/words'

const { odds } = defineProps<{ odds: RouteOdds | null }>()

const MOST_BARS = 24
const LEAST_BARS = 6
const MOST_LABELS = 12
/** The share of finishes that is left off each end of the chart. */
const TAIL = 0.002

const bars = computed(() => {
  if (!odds || odds.finish === 0) return []
  const first = roundsFor(odds, TAIL)
  const span = Math.max(LEAST_BARS, roundsFor(odds, 1 - TAIL) - first + 1)
  const width = Math.ceil(span / MOST_BARS)
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = first + index * width
    const share = odds.rounds.slice(from, from + width).reduce((all, chance) => all + chance, 0) / odds.finish
    const rounds = width === 1 ? count(from, 'round') : `${from} to ${from + width - 1} rounds`
    return { from, share, title: `${rounds}: ${formatChance(share)} of finishes` }
  })
})
const tallest = computed(() => Math.max(...bars.value.map(({ share }) => share)))
const labelEvery = computed(() => Math.ceil(bars.value.length / MOST_LABELS))

const summary = computed(() => {
  if (!odds) return ''
  if (odds.finish === 0) return odds.estimate ? 'No run finished' : 'Never finishes'
  return `${formatMean(meanRounds(odds))} on average, 9 in 10 by round ${roundsFor(odds, 0.9)}`
})
</script>

<template>
  <figure>
    <figcaption class="small clip">
      <b>Rounds to finish</b> <span class="muted">{{ summary }}</span>
    </figcaption>
    <div class="bars" role="img" :aria-label="bars.map(({ title }) => title).join('; ') || 'No finishes'">
      <div v-for="({ from, share, title }, index) in bars" :key="index" class="bar" :title>
        <div class="fill" :style="{ height: `${(100 * share) / tallest}%` }">
          <span v-if="bars.length <= MOST_LABELS && share >= TAIL" class="share small">{{ formatChance(share) }}</span>
        </div>
        <span v-if="index % labelEvery === 0" class="round small muted">{{ from }}</span>
      </div>
    </div>
  </figure>
</template>

<style scoped>
b {
  font-weight: 620;
}
.bars {
  display: flex;
  gap: 2px;
  height: 4.5rem;
  margin-block: 1.4rem;
  border-bottom: 1px solid var(--line-strong);
}
.bar {
  position: relative;
  display: flex;
  flex: 1;
  align-items: end;
  justify-content: center;
}
.fill {
  display: flex;
  position: relative;
  justify-content: center;
  width: min(100%, 6rem);
  border-radius: 3px 3px 0 0;
  background: var(--water);
}
.share {
  position: absolute;
  bottom: 100%;
}
.round {
  position: absolute;
  top: 100%;
}
</style>

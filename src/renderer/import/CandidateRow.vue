<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { compareTotals } from '@core/formats/compare'
import { warningsOf } from '@core/formats/creature'
import { signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { totalOf } from '../party/wording'
import { useImport, withKey, type Candidate } from './use-import'

const { candidate, shown } = defineProps<{ candidate: Candidate; shown: boolean }>()
const store = useCampaign()
const importing = useImport()

const sheet = computed(() => importing.arrival(candidate).sheet)
const totals = computed(() =>
  compareTotals(candidate.creature, sheet.value, store.rulebook).filter(({ here }) => here.id !== 'fly'),
)
const warnings = computed(() => warningsOf(candidate.creature).length)
const chosen = computed(() => !importing.leftOut.has(candidate.key))
</script>

<template>
  <div role="row" :class="{ shown, muted: !chosen }">
    <span role="cell">
      <input
        type="checkbox"
        :aria-label="`Import ${sheet.name}`"
        :checked="chosen"
        @change="importing.leftOut = withKey(importing.leftOut, candidate.key, chosen)"
      />
    </span>
    <span role="cell" class="row">
      <button class="link" :aria-current="shown || undefined" @click="importing.shown = candidate.key">
        <bdi class="clip">{{ sheet.name }}</bdi>
      </button>
      <span v-if="importing.updates(candidate)" class="chip water">update</span>
    </span>
    <span v-for="{ here, stated } in totals" :key="here.id" role="cell" class="total">
      <span v-if="stated !== undefined" class="muted small" title="In the source">{{ signed(stated) }} → </span>
      <strong>{{ totalOf(here.modifiers) }}</strong>
    </span>
    <span role="cell"
      ><span v-if="warnings > 0" class="chip warn"><TriangleAlert />{{ warnings }}</span></span
    >
  </div>
</template>

<style scoped>
.shown {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { SPEED_MODES, type Sheet } from '@core/character/sheet'
import { compareTotals } from '@core/formats/compare'
import type { Creature } from '@core/formats/creature'
import { BASE_GAME } from '@core/formats/work-back'
import { formatLength, signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { breakdownOf, totalOf } from '../party/wording'

const { creature, sheet } = defineProps<{ creature: Creature; sheet: Sheet }>()
const store = useCampaign()

const totals = computed(() => compareTotals(creature, sheet, store.rulebook))
/** Where the source prints no total, the base game's shows what these rules change. */
const showsStandard = computed(
  () => store.rulebook.ruleset !== BASE_GAME.ruleset && totals.value.some(({ stated }) => stated === undefined),
)

/** Under some rules a natural speed takes the place of a bonus. */
function speedFor(activity: string): string {
  const mode = SPEED_MODES.find((known) => known === activity && sheet.speeds[known] > 0)
  return mode ? `; ${mode} speed ${formatLength(sheet.speeds[mode], store.units)}` : ''
}

function show(total: number | undefined): string {
  return total === undefined ? '—' : signed(total)
}
</script>

<template>
  <table aria-label="Totals">
    <thead>
      <tr>
        <th>Total</th>
        <th>In the source</th>
        <th v-if="showsStandard">{{ BASE_GAME.ruleset.name }}</th>
        <th>In this campaign ({{ store.rulebook.ruleset.name }})</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ here, stated, standard } in totals" :key="here.id">
        <th scope="row">{{ here.label }}</th>
        <td>{{ show(stated) }}</td>
        <td v-if="showsStandard" class="muted">{{ show(standard) }}</td>
        <td class="here">
          <strong>{{ totalOf(here.modifiers) }}</strong>
          <span class="muted small">{{ breakdownOf(here, sheet) }}{{ speedFor(here.id) }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th {
  white-space: nowrap;
}
tbody th {
  color: inherit;
  font-size: inherit;
}
.here {
  width: 100%;
}
strong {
  display: inline-block;
  min-width: 2.5rem;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { figureAtStart } from '@core/campaign/stage'
import { chosenAmong, plansFor } from '@core/odds/compare'
import { USUAL_PLAN } from '@core/odds/plan'
import { describePlan } from '@core/odds/wording'
import { courseOf } from '@core/route/course'
import type { Part } from '@core/route/route'
import { NO_RIGGING } from '@core/scene/rigging'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts } from '../app/shortcuts'
import KeyCap from '../ui/KeyCap.vue'
import ClippedName from '../ui/ClippedName.vue'
import OddsTable from './OddsTable.vue'
import { useRouteOdds, useRules } from './use-odds'

const { parts, who } = defineProps<{ parts: readonly Part[]; who: readonly string[] }>()
const store = useCampaign()
const rules = useRules()

const figures = computed(() => who.map((id) => figureAtStart(store.campaign.character(id))))

const plans = computed(() =>
  // The copy is because a course is remembered by its list of parts, which an editor may change in place.
  plansFor(
    { rulebook: store.rulebook, course: courseOf([...parts]), rigging: NO_RIGGING, figures: figures.value },
    who,
  ),
)
const picked = ref('')
const chosen = computed(() => chosenAmong(plans.value, picked.value))
const plan = computed(() => plans.value[chosen.value]?.plan ?? USUAL_PLAN)

const nextPlan = {
  id: 'next-plan',
  label: 'Odds for the next plan',
  group: 'Routes',
  key: 'p',
  run: () => (picked.value = plans.value[(chosen.value + 1) % plans.value.length]?.label ?? ''),
}
useShortcuts([nextPlan])

const rows = useRouteOdds(() =>
  figures.value.map((figure) => ({
    ...rules.value,
    parts,
    rigging: NO_RIGGING,
    figures: [figure],
    who: figure.id,
    plan: plan.value,
  })),
)
</script>

<template>
  <div v-if="who.length > 0" class="party-odds stack">
    <div class="row wrap plans" role="group" aria-label="Plan">
      <button
        v-for="({ label }, index) in plans"
        :key="label"
        type="button"
        class="small"
        :aria-pressed="index === chosen"
        @click="picked = label"
      >
        {{ label }}
      </button>
      <KeyCap :keys="nextPlan.key" :title="nextPlan.label" />
    </div>
    <OddsTable v-slot="{ index }" heading="Character" :rows :wet="parts.some(({ kind }) => kind === 'water')">
      <ClippedName :name="figures[index]?.sheet.name ?? ''" />
    </OddsTable>
    <p class="small muted">{{ describePlan(plan, parts) }}</p>
  </div>
  <p v-else class="muted">Add characters to the party to see their odds on this route.</p>
</template>

<style scoped>
.party-odds {
  gap: var(--s2);
}
.plans {
  gap: var(--s1);
}
.plans button {
  padding-block: 0.15rem;
}
</style>

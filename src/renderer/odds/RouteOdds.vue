<script setup lang="ts">
import { computed, ref } from 'vue'
import { stageOf } from '@core/campaign/stage'
import { chosenAmong, fastest, plansFor, safest } from '@core/odds/compare'
import { describePlan, formatChance } from '@core/odds/wording'
import { useCampaign } from '../app/campaign-store'
import OddsTable from './OddsTable.vue'
import RoundsChart from './RoundsChart.vue'
import { useRouteOdds, useRules } from './use-odds'

const { sceneId, who } = defineProps<{ sceneId: string; who: string }>()
const store = useCampaign()
const rules = useRules()

const scene = computed(() => store.campaign.find('scene', sceneId))
const stage = computed(() => (scene.value?.order.includes(who) ? stageOf(store.campaign, sceneId) : null))
const parts = computed(() => scene.value?.route.parts ?? [])
const turnedBack = computed(() => {
  const { plan, place } = store.campaign.find('seat', who) ?? {}
  return (plan?.toward === 'up' || plan?.toward === 'back') && (place?.depth ?? 0) > 0
})
const plans = computed(() => (stage.value ? plansFor(stage.value, [who], { turnedBack: turnedBack.value }) : []))

const rows = useRouteOdds(() => {
  const figures = stage.value?.figures.filter(({ id }) => id === who) ?? []
  const rigging = { fixtures: stage.value?.rigging.fixtures ?? [], ropes: [] }
  return plans.value.map(({ plan }) => ({ ...rules.value, parts: parts.value, rigging, figures, who, plan }))
})

const picked = ref('')
const chosen = computed(() => chosenAmong(plans.value, picked.value))
const plan = computed(() => plans.value[chosen.value]?.plan)
const odds = computed(() => rows.value[chosen.value]?.odds ?? null)

const marks = computed(() => {
  const all = rows.value.flatMap((row) => row.odds ?? [])
  return all.length === rows.value.length ? { safest: safest(all), fastest: fastest(all) } : null
})

const headline = computed(() => {
  if (!odds.value) return []
  const { finish, out, killed, estimate } = odds.value
  const shares = [
    { label: 'finish', chance: finish, tone: 'good' },
    { label: 'knocked out or killed', chance: out, tone: 'warn' },
    { label: 'killed outright', chance: killed, tone: 'bad' },
  ]
  return shares
    .filter(({ chance }, index) => index === 0 || chance >= 0.001)
    .map((share) => ({ ...share, text: (estimate ? '≈' : '') + formatChance(share.chance) }))
})
</script>

<template>
  <section v-if="plan" class="route-odds stack" aria-label="Odds for the rest of the route">
    <p class="headline">
      <span v-for="{ label, text, tone } in headline" :key="label">
        <b :style="{ color: `var(--${tone})` }">{{ text }}</b> {{ label }}
      </span>
    </p>
    <OddsTable v-slot="{ index }" heading="Plan" :rows :wet="parts.some(({ kind }) => kind === 'water')">
      <label class="row plan">
        <input type="radio" name="odds-plan" :checked="index === chosen" @change="picked = plans[index]?.label ?? ''" />
        {{ plans[index]?.label }}
        <span v-if="marks?.safest === index" class="chip good">safest</span>
        <span v-if="marks?.fastest === index" class="chip water">fastest</span>
      </label>
    </OddsTable>
    <RoundsChart :odds />
    <p class="assumed small muted">{{ describePlan(plan, parts) }}</p>
  </section>
</template>

<style scoped>
.headline {
  display: flex;
  gap: var(--s4);
  align-items: baseline;
  height: 1.9rem;
  white-space: nowrap;
}
.headline b {
  font-size: 1.35rem;
  font-weight: 650;
}
.plan {
  gap: 0.4rem;
  white-space: nowrap;
  cursor: pointer;
}
.assumed {
  min-height: 2lh;
}
</style>

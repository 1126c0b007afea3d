<script setup lang="ts">
import { computed } from 'vue'
import { stageOf } from '@core/campaign/stage'
import { describeEstimate, formatChance } from '@core/odds/wording'
import { isTiedTo } from '@core/scene/rigging'
import type { Turn } from '@core/scene/turn'
import { useCampaign } from '../app/campaign-store'
import { useRules, useTurnOdds } from './use-odds'

const { sceneId, who, turn } = defineProps<{ sceneId: string; who: string; turn: Turn }>()
const store = useCampaign()
const rules = useRules()

const shown = useTurnOdds(() => {
  const scene = store.campaign.find('scene', sceneId)
  if (!scene?.order.includes(who)) return null
  const { rigging, figures: everyone } = stageOf(store.campaign, sceneId)
  // Those who cannot touch this turn are left out, so that their moves do not ask for it afresh.
  const figures = everyone.filter(
    ({ id, place }) =>
      id === who ||
      place.held ||
      turn.allies.includes(id) ||
      rigging.ropes.some((rope) => isTiedTo(rope, id)) ||
      everyone.some((other) => other.place.held?.by === id),
  )
  return { ...rules.value, parts: scene.route.parts, rigging, figures, who, turn }
})

const swimming = computed(() => turn.action === 'swim' || store.campaign.find('seat', who)?.place.status === 'swimming')

const shares = computed(() => {
  const { odds } = shown.value
  if (!odds) return []
  return [
    { kind: 'progress', label: 'progress', chance: odds.progress },
    { kind: 'none', label: odds.progress > 0 ? 'none' : 'stay', chance: odds.none },
    { kind: 'fall', label: swimming.value ? 'sink' : 'fall', chance: odds.fall },
  ].filter(({ chance }) => chance > 0)
})
</script>

<template>
  <span
    class="choice-odds"
    :class="{ stale: shown.stale }"
    :title="shown.odds?.estimate ? describeEstimate(shown.odds.estimate) : undefined"
  >
    <span v-if="shown.odds?.estimate">≈</span>
    <span v-for="{ kind, label, chance } in shares" :key="kind" :class="kind">
      <b>{{ formatChance(chance) }}</b> {{ label }}{{ ' ' }}
    </span>
  </span>
</template>

<style scoped>
.choice-odds {
  display: flex;
  gap: var(--s2);
  height: 1lh;
  font-size: var(--small);
  font-weight: 400;
  color: var(--muted);
  white-space: nowrap;
}
/* Most answers come before this shows. */
.stale {
  visibility: hidden;
  transition: visibility 0s 0.15s;
}
b {
  font-weight: 620;
}
.progress b {
  color: var(--good);
}
.fall b {
  color: var(--bad);
}
</style>

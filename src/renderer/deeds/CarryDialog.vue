<script setup lang="ts">
import { shallowRef } from 'vue'
import { stageOf } from '@core/campaign/stage'
import { isHelpless } from '@core/character/health'
import { areAdjacent } from '@core/scene/ropes'
import { Step } from '@core/scene/step'
import { useCampaign } from '../app/campaign-store'
import type { Intent } from '../dice/die-entry'
import { act } from './act'
import CommandDialog from './CommandDialog.vue'
import WhoSelect from './WhoSelect.vue'

const { sceneId, who } = defineProps<{ sceneId: string; who: readonly string[] }>()
const store = useCampaign()
const { order } = store.campaign.get('scene', sceneId)
const carrier = shallowRef(who[0] ?? order[0] ?? null)
const other = shallowRef(likeliestLoad())

/** Someone within reach, and the helpless before the rest. */
function likeliestLoad(): string | null {
  const { actors } = new Step(stageOf(store.campaign, sceneId))
  const own = actors.find(({ id }) => id === carrier.value)
  const others = actors.filter((actor) => actor !== own)
  const near = others.filter((actor) => own && areAdjacent(own, actor))
  return (near.find(isHelpless) ?? near[0] ?? others[0])?.id ?? null
}

function command(): Intent {
  if (carrier.value === null || other.value === null) return 'Carrying takes two.'
  return act(sceneId, { type: 'carry', who: carrier.value, other: other.value })
}
</script>

<template>
  <CommandDialog title="Carry" action="Take hold" :command>
    <WhoSelect v-model="other" label="Who is carried" :among="order" />
    <WhoSelect v-model="carrier" label="By" :among="order" />
  </CommandDialog>
</template>

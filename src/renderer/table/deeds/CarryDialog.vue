<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import type { Intent } from '../dice/die-entry'
import { act } from './act'
import CommandDialog from './CommandDialog.vue'
import WhoSelect from './WhoSelect.vue'

const { sceneId, who } = defineProps<{ sceneId: string; who: readonly string[] }>()
const store = useCampaign()
const { order } = store.campaign.get('scene', sceneId)
const carrier = shallowRef(who[0] ?? order[0] ?? null)
const other = shallowRef(order.find((id) => id !== carrier.value) ?? null)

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

<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import DeedDialog from './DeedDialog.vue'
import WhoSelect from './WhoSelect.vue'

const { sceneId } = defineProps<{ sceneId: string; who: readonly string[] }>()
const { order } = useCampaign().campaign.get('scene', sceneId)
const by = shallowRef<string | null>(null)
</script>

<template>
  <DeedDialog
    title="Grapple or entangle"
    action="Hold"
    :scene-id
    :who
    :deed="(chosen) => ({ type: 'hold', who: chosen, by })"
  >
    <WhoSelect v-model="by" label="Held by" :among="order" nobody="A net, weed, or something outside the scene" />
  </DeedDialog>
</template>

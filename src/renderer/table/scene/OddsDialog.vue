<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import RouteOdds from '../../odds/RouteOdds.vue'
import BaseDialog from '../../ui/BaseDialog.vue'
import WhoSelect from '../../deeds/WhoSelect.vue'

const { sceneId, first } = defineProps<{ sceneId: string; first: string | null }>()
const { order } = useCampaign().campaign.get('scene', sceneId)
const who = shallowRef(first ?? order[0] ?? null)
</script>

<template>
  <BaseDialog title="Odds for the rest of the route" width="54rem">
    <WhoSelect v-model="who" label="For" :among="order" />
    <RouteOdds v-if="who" :scene-id :who />
  </BaseDialog>
</template>

<script setup lang="ts">
import { useCampaign } from '../app/campaign-store'
import DeedDialog from './DeedDialog.vue'

// For the deeds that need only to know whom.
const TITLES = { 'knock-off': 'Knock off', untie: 'Untie', release: 'Set free' }

const { sceneId, who, type } = defineProps<{ sceneId: string; who: readonly string[]; type: keyof typeof TITLES }>()
const { campaign } = useCampaign()

/** Whoever lets go is more often at hand than whoever is held. */
const held = campaign.get('scene', sceneId).order.filter((id) => {
  const { held } = campaign.get('seat', id).place
  return held && (who.includes(id) || held.by === null || who.includes(held.by))
})
</script>

<template>
  <DeedDialog
    :title="TITLES[type]"
    :action="TITLES[type]"
    :scene-id
    :who="type === 'release' ? held : who"
    :deed="(chosen) => ({ type, who: chosen })"
  />
</template>

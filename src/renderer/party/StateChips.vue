<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { computed } from 'vue'
import { healthOf } from '@core/character/health'
import type { Character } from '@core/character/profile'
import { useCampaign } from '../app/campaign-store'

const { character } = defineProps<{ character: Character }>()
const store = useCampaign()

const chips = computed(() => {
  const { id, sheet, body } = character
  const health = healthOf(character)
  const seat = store.campaign.find('seat', id)
  return [
    { text: sheet.retired && 'retired', tone: '' },
    { text: health !== 'well' && health, tone: 'bad' },
    { text: body.fatigue !== 'fresh' && body.fatigue, tone: 'warn' },
    { text: body.nonlethal > 0 && `${body.nonlethal} nonlethal`, tone: 'warn' },
    { text: seat && store.campaign.get('scene', seat.sceneId).name, tone: 'water' },
    ...body.effects.map(({ label }) => ({ text: label, tone: 'good' })),
  ].filter(({ text }) => text)
})
</script>

<template>
  <span class="row chips" :title="chips.map(({ text }) => text).join(', ')">
    <span v-for="({ text, tone }, index) in chips" :key="index" class="chip" :class="tone">
      <MapPin v-if="tone === 'water'" />
      <bdi class="clip">{{ text }}</bdi>
    </span>
  </span>
</template>

<style scoped>
.chips {
  gap: var(--s1);
  overflow: hidden;
}
.chip {
  min-width: 0;
  max-width: 14rem;
}
</style>

<script setup lang="ts">
import { MapPin, X } from '@lucide/vue'
import { computed } from 'vue'
import { healthOf, hitPoints } from '@core/character/health'
import { profileOf, type Character } from '@core/character/profile'
import { formatDuration } from '@core/time'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'

const { character } = defineProps<{ character: Character }>()

const store = useCampaign()
const navigation = useNavigation()
const sceneId = computed(() => store.campaign.find('seat', character.id)?.sceneId ?? null)
const health = computed(() => healthOf(character))

async function showScene(): Promise<void> {
  await store.send({ type: 'edit-desk', change: { sceneId: sceneId.value } })
  await navigation.go('table')
}

function endEffect(index: number): void {
  void store.send({ type: 'act', sceneId: sceneId.value, deed: { type: 'end-effect', who: character.id, index } })
}
</script>

<template>
  <div class="row wrap">
    <span
      ><strong>{{ hitPoints(character) }}</strong> of {{ profileOf(character).maxHp }} hp</span
    >
    <span v-if="health !== 'well'" class="chip bad">{{ health }}</span>
    <span v-if="character.body.nonlethal > 0" class="chip warn">{{ character.body.nonlethal }} nonlethal</span>
    <span class="chip" :class="{ warn: character.body.fatigue !== 'fresh' }">{{ character.body.fatigue }}</span>
    <span v-for="({ label, rounds }, index) in character.body.effects" :key="index" class="chip good">
      <bdi class="clip">{{ label }}</bdi>
      <span v-if="rounds !== null" class="left">· {{ formatDuration(rounds) }}</span>
      <button class="link" :aria-label="`End ${label}`" @click="endEffect(index)"><X /></button>
    </span>
    <button v-if="sceneId" class="link small" title="Show the scene" @click="showScene">
      <MapPin /><bdi class="clip">{{ store.campaign.get('scene', sceneId).name }}</bdi>
    </button>
    <span v-else class="muted small">{{ character.sheet.retired ? 'Retired' : 'In no scene' }}</span>
  </div>
</template>

<style scoped>
.chip,
.link {
  max-width: 100%;
}
.chip .link,
.left {
  flex: none;
}
</style>

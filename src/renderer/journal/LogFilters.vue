<script setup lang="ts">
import { computed } from 'vue'
import type { Topic } from '@core/log/query'
import { useCampaign } from '../app/campaign-store'
import { byName } from '../ui/matches'
import type { ListedSession } from './sessions'
import type { SceneNames } from './use-scene-names'

const TOPIC_LABELS: Readonly<Record<Topic, string>> = {
  falls: 'Falls',
  wounds: 'Damage and healing',
  breath: 'Breath',
  fatigue: 'Fatigue and rest',
  typed: 'Typed dice',
  rulings: 'The GM’s rulings',
  scenes: 'Scenes’ starts and ends',
}

defineProps<{ sessions: readonly ListedSession[]; sceneNames: SceneNames }>()
const who = defineModel<string | null>('who', { required: true })
const topic = defineModel<Topic | null>('topic', { required: true })
const sessionId = defineModel<string | null>('sessionId', { required: true })
const sceneId = defineModel<string | null>('sceneId', { required: true })

const store = useCampaign()
const everyone = computed(() => [...store.campaign.all('sheet')].sort(([, a], [, b]) => byName(a.name, b.name)))
</script>

<template>
  <div class="filters small">
    <select v-model="who" aria-label="Who">
      <option :value="null">Everyone</option>
      <option v-for="[id, { name }] in everyone" :key="id" :value="id">{{ name }}</option>
    </select>
    <select v-model="topic" aria-label="Kind">
      <option :value="null">Every kind</option>
      <option v-for="(label, id) in TOPIC_LABELS" :key="id" :value="id">{{ label }}</option>
    </select>
    <select v-model="sessionId" aria-label="Game session">
      <option :value="null">Every session</option>
      <option v-for="{ id, title } in sessions" :key="id" :value="id">{{ title }}</option>
    </select>
    <select v-model="sceneId" aria-label="Scene">
      <option :value="null">Every scene</option>
      <option v-for="[id, name] in sceneNames" :key="id" :value="id">{{ name }}</option>
    </select>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2);
}
</style>

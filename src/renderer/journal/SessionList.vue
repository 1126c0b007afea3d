<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts } from '../app/shortcuts'
import { formatDay, type ListedSession } from './sessions'

const { sessions } = defineProps<{ sessions: readonly ListedSession[] }>()
/** Null is the latest play, whatever game session it was in. */
const chosen = defineModel<string | null>({ required: true })
const store = useCampaign()
const list = useTemplateRef('list')

function move(by: number): void {
  const ids = [null, ...sessions.map(({ id }) => id)]
  const to = ids[ids.indexOf(chosen.value) + by]
  if (to !== undefined) chosen.value = to
}

watch(chosen, () => list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
useShortcuts([
  { id: 'later-session', label: 'Show the later session', group: 'Journal', key: 'k', run: () => move(-1) },
  { id: 'earlier-session', label: 'Show the earlier session', group: 'Journal', key: 'j', run: () => move(1) },
])
</script>

<template>
  <nav ref="list" aria-label="Game sessions">
    <button class="quiet" :aria-current="chosen === null || undefined" @click="chosen = null">Latest play</button>
    <button
      v-for="{ id, title, date } in sessions"
      :key="id"
      class="quiet"
      :title
      :aria-current="id === chosen || undefined"
      @click="chosen = id"
    >
      <bdi class="clip">{{ title }}</bdi>
      <span class="row small muted">
        {{ formatDay(date) }}
        <span v-if="id === store.settings.sessionId" class="chip good">Playing</span>
      </span>
    </button>
  </nav>
</template>

<style scoped>
nav {
  overflow: auto;
}
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  width: 100%;
  text-align: left;
  outline-offset: -2px;
}
.small {
  font-weight: 400;
}
</style>

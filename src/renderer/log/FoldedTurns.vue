<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Entry } from '@core/log/event'
import { count } from '@core/words'
import { bridge } from '../app/bridge'
import { useNotices } from '../app/notices'
import LogLines from './LogLines.vue'

const PAGE = 50

const { entryId, folded } = defineProps<{ entryId: number; folded: number }>()
const notices = useNotices()
const turns = shallowRef<readonly Entry[]>([])
const first = shallowRef(0)
const shown = computed(() => turns.value.slice(first.value, first.value + PAGE))

async function unfold({ newState }: ToggleEvent): Promise<void> {
  turns.value = []
  if (newState !== 'open') return
  const result = await bridge.call('log.folded', { entryId })
  if (result.ok) turns.value = result.value
  else notices.say(result.reason, 'bad')
}
</script>

<template>
  <details @toggle="unfold">
    <summary class="small muted">{{ count(folded, 'turn') }}, folded</summary>
    <div v-if="turns.length > PAGE" class="row small">
      <button type="button" :disabled="first === 0" @click="first -= PAGE">Earlier</button>
      <span class="muted">{{ first + 1 }} to {{ first + shown.length }}</span>
      <button type="button" :disabled="first + PAGE >= turns.length" @click="first += PAGE">Later</button>
    </div>
    <div v-for="(turn, index) in shown" :key="first + index" class="turn">
      <span v-if="turn.round !== shown[index - 1]?.round" class="small muted">Round {{ turn.round }}</span>
      <LogLines :entry="turn" />
    </div>
  </details>
</template>

<style scoped>
summary {
  padding: var(--s1) 0;
  cursor: pointer;
}
.turn {
  padding: var(--s1) 0 var(--s1) var(--s2);
  border-left: 2px solid var(--line);
}
</style>

<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue'
import type { LoggedEntry } from '@core/log/event'
import { narrate } from '@core/log/narrate'
import { bridge } from '../app/bridge'
import { useCampaign } from '../app/campaign-store'

const store = useCampaign()
const sceneId = computed(() => store.desk.sceneId)
const entries = shallowRef<readonly LoggedEntry[]>([])

watchEffect(async () => {
  const result = await bridge.call('log.page', { sceneId: sceneId.value, before: (store.head?.logEnd ?? 0) + 1 })
  if (result.ok) entries.value = result.value
})
</script>

<template>
  <div class="page stack">
    <button class="primary" @click="store.send({ type: 'act', sceneId, deed: { type: 'round' } })">
      Play the round
    </button>
    <template v-for="entry in entries" :key="entry.id">
      <p v-for="(line, index) in narrate(entry, store.units)" :key="index">
        {{ line.text }} <span class="muted">{{ line.working }}</span>
      </p>
    </template>
  </div>
</template>

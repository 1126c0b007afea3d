<script setup lang="ts">
import { X } from '@lucide/vue'
import { onScopeDispose, shallowRef } from 'vue'
import type { LoggedEntry } from '@core/log/event'
import { useCampaign } from '../app/campaign-store'
import LogEntry from '../log/LogEntry.vue'

// Party has no log of its own, so what a command came to is shown here until the next one.
const entries = shallowRef<readonly LoggedEntry[]>([])
onScopeDispose(useCampaign().onUpdate((update) => (entries.value = update.entries)).off)
</script>

<template>
  <div v-if="entries.length > 0" class="panel row outcome">
    <div class="grow lines" role="log" aria-label="What came of it" tabindex="0">
      <LogEntry v-for="entry in entries" :key="entry.id" :entry />
    </div>
    <button class="quiet icon" aria-label="Dismiss" @click="entries = []"><X /></button>
  </div>
</template>

<style scoped>
.outcome {
  align-items: start;
  padding-block: var(--s2);
}
.lines {
  align-self: center;
  max-height: 9rem;
  overflow: auto;
}
.lines :deep(.working) {
  display: inline;
  margin-left: var(--s2);
}
</style>

<script setup lang="ts">
import type { LoggedEntry } from '@core/log/event'
import FoldedTurns from './FoldedTurns.vue'
import LogLines from './LogLines.vue'

const { entry } = defineProps<{ entry: LoggedEntry }>()
</script>

<template>
  <div class="log-entry">
    <LogLines :entry />
    <FoldedTurns v-if="entry.folded > 0" :entry-id="entry.id" :folded="entry.folded" />
  </div>
</template>

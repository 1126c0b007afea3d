<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import LogEntry from './LogEntry.vue'
import { useLog, type LogFilter } from './use-log'

const { sceneId, filter } = defineProps<{ sceneId: string | null; filter?: LogFilter }>()
const { entries, hasOlder, hasNewer, showLatest, showOlder } = useLog(
  () => sceneId,
  () => filter,
)
const scroller = useTemplateRef('scroller')
let scrolled = false

useIntersectionObserver(useTemplateRef('older'), (seen) => seen.at(-1)?.isIntersecting && void showOlder())

// What has just happened is at the top, so that is where the GM is taken.
watch(
  () => entries.value[0],
  () => scrolled && !hasNewer.value && scroller.value?.scrollTo({ top: 0 }),
  { flush: 'post' },
)

function noteScroll(): void {
  scrolled = (scroller.value?.scrollTop ?? 0) > 0
}
</script>

<template>
  <div ref="scroller" class="log" role="log" aria-label="Log" tabindex="0" @scroll.passive="noteScroll">
    <button v-if="hasNewer" class="latest" @click="showLatest">Back to the latest</button>
    <!-- Undo hands an id out again, but only after its entry has left the page. -->
    <div v-for="(entry, index) in entries" :key="entry.id" class="item">
      <slot name="heading" :entry :newer="entries[index - 1]"
        ><p v-if="entry.round !== null && entry.round !== entries[index - 1]?.round" class="round small muted">
          Round {{ entry.round }}
        </p></slot
      >
      <LogEntry :entry />
    </div>
    <slot v-if="entries.length === 0" name="empty" />
    <button v-if="hasOlder" ref="older" class="quiet small" @click="showOlder">Older entries</button>
  </div>
</template>

<style scoped>
.log {
  padding: 0 var(--s2) var(--s3) var(--s3);
  overflow-y: auto;
  outline-offset: -2px;
  contain: strict;
}
.item {
  padding: var(--s1) 0;
  contain: layout style;
}
.item + .item:not(:has(.round)) {
  border-top: 1px dotted var(--line);
}
.round {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin: var(--s1) 0;
  font-weight: 620;
}
.round::after {
  content: '';
  flex: 1;
  border-top: 1px solid var(--line);
}
.latest {
  position: sticky;
  top: var(--s1);
  width: 100%;
}
</style>

<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import { useImport, viewOf, type Source } from './use-import'

defineProps<{ shown: string | undefined }>()
const importing = useImport()

const SHARED = { route: 'Route', 'house-rules': 'House rules', campaign: 'Campaign' }

const groups = computed(() => Object.groupBy(importing.sources, ({ problem }) => (problem ? 'refused' : 'read')))

function kindOf({ shared, reading }: Source): string {
  if (shared) return SHARED[shared.belay]
  if (reading?.spreadsheet) return 'Spreadsheet columns'
  return [...new Set(reading?.creatures.map(({ source }) => source))].join(', ')
}

function remove(source: Source): void {
  importing.keep((other) => other !== source)
}
</script>

<template>
  <ul v-if="groups.read" class="row wrap" aria-label="What was read">
    <li v-for="source in groups.read" :key="source.key" class="row source">
      <button class="quiet" :aria-current="shown === source.key || undefined" @click="importing.shown = viewOf(source)">
        <bdi class="clip name">{{ source.name }}</bdi>
        <span class="small kind">{{ kindOf(source) }}</span>
        <span v-if="source.reading?.creatures.length === 0" class="chip warn">nobody read</span>
        <span v-else-if="source.reading?.notes.length" class="chip warn">some left out</span>
      </button>
      <button class="quiet icon" :aria-label="`Remove ${source.name}`" @click="remove(source)"><X /></button>
    </li>
  </ul>
  <div v-if="groups.refused" class="refusals" role="alert">
    <p v-for="source in groups.refused" :key="source.key" class="row refused">
      <CircleAlert />
      <span class="grow"
        ><strong>{{ source.name }}</strong> was not read. {{ source.problem }}</span
      >
      <button class="quiet icon" :aria-label="`Dismiss ${source.name}`" @click="remove(source)"><X /></button>
    </p>
  </div>
</template>

<style scoped>
ul,
.refusals {
  flex: none;
  max-height: 5.2rem;
  padding: 0;
  overflow: auto;
}
.source {
  gap: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.source [aria-current] {
  background: var(--accent-soft);
}
.name {
  max-width: 16rem;
}
.kind {
  color: var(--muted);
  font-weight: 400;
}
.refusals {
  border-radius: var(--radius);
  background: var(--bad-soft);
}
.refused {
  padding: 0.1rem var(--s1) 0.1rem var(--s3);
  overflow-wrap: anywhere;
}
.refused > svg {
  flex: none;
  width: 1.1em;
  color: var(--bad);
}
</style>

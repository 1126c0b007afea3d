<script setup lang="ts">
import type { Shelved } from '@core/library'
import { rulesetName } from '@core/rulesets'
import { useLibrary } from './use-library'
import { formatMoment } from './wording'

defineProps<{ campaigns: readonly Shelved[]; selected?: string }>()
const emit = defineEmits<{ select: [file: string]; open: [file: string] }>()
const library = useLibrary()
</script>

<template>
  <ul class="stack">
    <li v-for="{ file, name, holds, touchedAt, outside } in campaigns" :key="file">
      <button
        :aria-current="file === selected || undefined"
        @click="emit('select', file)"
        @dblclick="emit('open', file)"
      >
        <span class="row">
          <strong class="clip grow" dir="auto">{{ name }}</strong>
          <span v-if="file === library.openFile" class="chip good">Playing</span>
          <span v-if="outside" class="chip">Elsewhere</span>
          <span v-if="!holds" class="chip bad">{{ touchedAt === null ? 'Missing' : 'Unreadable' }}</span>
        </span>
        <span v-if="touchedAt !== null" class="muted small clip">
          <template v-if="holds">{{ rulesetName(holds.ruleset) }} · </template>{{ formatMoment(touchedAt) }}
        </span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: var(--s2);
  padding: 0;
  list-style: none;
}
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  width: 100%;
  padding: var(--s2) var(--s3);
  font-weight: 400;
  text-align: left;
}
strong {
  color: var(--ink);
  font-weight: 600;
}
.chip {
  flex: none;
}
</style>

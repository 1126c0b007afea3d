<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Part } from '@core/route/route'
import { useRoster } from '../party/use-roster'
import KeyCap from '../ui/KeyCap.vue'
import GoerRow from './GoerRow.vue'

defineProps<{ parts: readonly Part[]; threatened: boolean; jumpKey: string }>()
const who = defineModel<readonly string[]>('who', { required: true })
const hidden = defineModel<readonly string[]>('hidden', { required: true })

/** Each row asks the rules about every part, so a large campaign is searched and not scrolled. */
const MOST_ROWS = 40

const { query, ids } = useRoster()
const shown = computed(() => ids.value.filter((id, index) => index < MOST_ROWS || who.value.includes(id)))
const allGo = computed(() => shown.value.every((id) => who.value.includes(id)))

function toggled(list: readonly string[], id: string): string[] {
  return list.includes(id) ? list.filter((other) => other !== id) : [...list, id]
}

function toggleAll(): void {
  const others = who.value.filter((id) => !shown.value.includes(id))
  who.value = allGo.value ? others : [...others, ...shown.value]
}

const list = useTemplateRef('list')
const boxes = (): HTMLInputElement[] => [...(list.value?.querySelectorAll('input') ?? [])]

function moveFocus(by: number): void {
  const all = boxes()
  all[all.findIndex((box) => box.closest('li')?.contains(document.activeElement)) + by]?.focus()
}

const focus = (): void => boxes()[0]?.focus()
defineExpose({ focus })
</script>

<template>
  <section class="goers" aria-label="Who goes" @keydown.down.prevent="moveFocus(1)" @keydown.up.prevent="moveFocus(-1)">
    <div class="row">
      <h3>Who goes</h3>
      <KeyCap :keys="jumpKey" class="muted" />
      <span class="grow muted small">{{ who.length }} ticked</span>
      <input
        v-model="query"
        class="small"
        size="12"
        aria-label="Find by name"
        placeholder="Find by name"
        @keydown.enter.prevent="focus"
      />
      <button type="button" class="small all" @click="toggleAll">{{ allGo ? 'Nobody' : 'Everyone' }}</button>
    </div>
    <ul ref="list">
      <GoerRow
        v-for="id in shown"
        :id
        :key="id"
        :parts
        :threatened
        :goes="who.includes(id)"
        :hidden="hidden.includes(id)"
        @toggle="who = toggled(who, id)"
        @hide="hidden = toggled(hidden, id)"
      />
      <li v-if="ids.length > shown.length" class="muted small">
        And {{ ids.length - shown.length }} more. Find them by name.
      </li>
      <li v-if="ids.length === 0" class="empty">
        {{ query ? 'Nobody matches that.' : 'Nobody is in the party yet. Add someone on the Party screen.' }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.goers {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--s1);
  min-height: 0;
}
.all {
  width: 5.2rem;
}
ul {
  padding: 2px 3px;
  overflow-y: auto;
  list-style: none;
}
</style>

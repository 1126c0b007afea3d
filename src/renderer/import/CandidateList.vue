<script setup lang="ts">
import { useVirtualList, useWindowSize } from '@vueuse/core'
import { computed, watch } from 'vue'
import CandidateRow from './CandidateRow.vue'
import { useImport } from './use-import'

const { shown } = defineProps<{ shown: string | undefined }>()
const importing = useImport()

const ROW_REMS = 2.5

const windowHeight = useWindowSize().height
// A rem follows the window's height.
const rowHeight = computed(
  () => windowHeight.value && ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize),
)
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(
  computed(() => importing.candidates),
  { itemHeight: () => rowHeight.value },
)

const allChosen = computed(() => importing.chosen.length === importing.candidates.length)

function chooseAll(): void {
  importing.leftOut = new Set(allChosen.value ? importing.candidates.map(({ key }) => key) : [])
}

watch(
  () => shown,
  () => {
    const row = containerProps.ref.value?.querySelector('[aria-current]')
    const index = importing.candidates.findIndex(({ key }) => key === shown)
    if (row) row.scrollIntoView({ block: 'nearest' })
    else if (index >= 0) scrollTo(index)
  },
  { flush: 'post' },
)
</script>

<template>
  <div class="panel list" role="table" aria-label="Who was read" :aria-rowcount="importing.candidates.length + 1">
    <div class="line head muted small" role="row" aria-rowindex="1">
      <span role="columnheader"
        ><input type="checkbox" aria-label="Import everyone" :checked="allChosen" @change="chooseAll"
      /></span>
      <span role="columnheader">Name</span>
      <span v-for="label in ['Climb', 'Swim', 'Jump']" :key="label" role="columnheader" class="total">{{ label }}</span>
      <span role="columnheader">To check</span>
    </div>
    <div v-bind="containerProps" class="rows" role="rowgroup">
      <div v-bind="wrapperProps">
        <CandidateRow
          v-for="{ data, index } in list"
          :key="data.key"
          class="line"
          :style="{ height: `${ROW_REMS}rem` }"
          :aria-rowindex="index + 2"
          :candidate="data"
          :shown="data.key === shown"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
  overflow: hidden;
}
.rows {
  flex: 1;
  overflow-anchor: none;
}
.rows,
.head {
  scrollbar-gutter: stable;
}
.line {
  display: grid;
  grid-template-columns: 1.2rem minmax(0, 1fr) repeat(3, 5.9rem) 4.2rem;
  align-items: center;
  gap: var(--s2);
  padding-inline: var(--s3) var(--s2);
  border-bottom: 1px solid var(--line);
}
.head {
  flex: none;
  height: 2.3rem;
  overflow: hidden;
  font-weight: 560;
}
.line :deep(input) {
  display: block;
}
.line :deep(.total) {
  text-align: end;
  white-space: nowrap;
}
.line > :deep(:last-child) {
  text-align: end;
}
</style>

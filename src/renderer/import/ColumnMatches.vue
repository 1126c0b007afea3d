<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { lackIn } from '@core/formats/read'
import { COLUMNS, headingAt } from '@core/formats/spreadsheet'
import { useImport, type Source } from './use-import'

const { source } = defineProps<{ source: Source }>()
const importing = useImport()

const EXAMPLE_ROWS = 3

const columns = computed(() => {
  const { table, matches = [] } = source.reading?.spreadsheet ?? {}
  if (!table) return []
  const head = table.rows.slice(0, EXAMPLE_ROWS)
  return matches.map((id, index) => ({
    id,
    heading: headingAt(table, index),
    examples: head.flatMap(({ cells }) => cells[index]?.trim().slice(0, 80) || []).join(' · '),
  }))
})
const notes = computed(() => (source.reading ? [lackIn(source.reading) ?? [], source.reading.notes].flat() : []))

function match(column: number, { target }: Event): void {
  importing.matchColumn(source, column, (target as HTMLSelectElement).value || null)
}
</script>

<template>
  <section class="panel stack matches" aria-label="Columns">
    <div>
      <h2>How the columns are read</h2>
      <p class="muted small">
        If a skill’s column holds totals rather than ranks, match it to that total and the ranks are worked back.
        Changing a match reads the rows afresh.
      </p>
    </div>
    <p v-for="note in notes" :key="note" class="row small note"><TriangleAlert />{{ note }}</p>
    <table>
      <thead>
        <tr>
          <th>Column</th>
          <th>Holds</th>
          <th class="choice">Read as</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ id, heading, examples }, index) in columns" :key="index">
          <td class="clip" dir="auto">{{ heading }}</td>
          <td class="clip muted small">{{ examples }}</td>
          <td>
            <select
              :aria-label="`Read ${heading} as`"
              :class="{ unused: !id }"
              :value="id ?? ''"
              @change="match(index, $event)"
            >
              <option value="">Left out</option>
              <option v-for="column in COLUMNS" :key="column.id" :value="column.id">
                {{ column.heading.replace(/ \(.*/, '') }}
              </option>
            </select>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.matches {
  gap: var(--s2);
  padding: var(--s3) var(--s4);
  overflow: auto;
}
.note {
  padding: var(--s2) var(--s3);
  border-radius: var(--radius);
  background: var(--warn-soft);
  overflow-wrap: anywhere;
}
.note svg {
  flex: none;
  width: 1.1em;
  height: 1.1em;
}
table {
  width: 100%;
  max-width: 60rem;
  table-layout: fixed;
}
.choice {
  width: 13rem;
}
select {
  width: 100%;
}
.unused {
  border-style: dashed;
  color: var(--muted);
}
</style>

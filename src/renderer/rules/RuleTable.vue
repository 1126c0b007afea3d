<script setup lang="ts">
import AddRow from './AddRow.vue'
import RuleRow from './RuleRow.vue'
import type { TableView } from './sections'

defineProps<{ table: TableView }>()
const emit = defineEmits<{ show: [ruling: string] }>()
</script>

<template>
  <section class="panel" :aria-label="table.title">
    <table>
      <thead>
        <tr>
          <th class="title">
            <h2>{{ table.title }}</h2>
          </th>
          <th class="value">Value</th>
          <th class="standard">Default</th>
          <th class="basis">Basis</th>
        </tr>
      </thead>
      <tbody>
        <RuleRow v-for="row in table.rows" :key="row.id" :row="row" @show="emit('show', $event)" />
      </tbody>
    </table>
    <AddRow v-if="table.adds" :table-id="table.id" :noun="table.adds" />
  </section>
</template>

<style scoped>
section {
  padding: 0;
}
table {
  width: 100%;
  table-layout: fixed;
}
th {
  vertical-align: baseline;
}
.title {
  padding: var(--s3) var(--s4) var(--s2);
  color: inherit;
}
.value {
  width: 15rem;
}
.standard {
  width: 9rem;
}
.basis {
  width: 14rem;
}
</style>

<script setup lang="ts">
import { partLabel } from '@core/route/part-label'
import type { Route } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import { sectionsOf, useShelf } from '../routes/shelf'

defineProps<{ route: Route }>()
const routeId = defineModel<string>({ required: true })
const store = useCampaign()
const shelf = useShelf()
</script>

<template>
  <label class="field">
    <span>Route</span>
    <select v-model="routeId">
      <optgroup v-for="{ heading, routes } in sectionsOf(shelf)" :key="heading" :label="heading">
        <option v-for="one in routes" :key="one.id" :value="one.id">{{ one.route.name }}</option>
      </optgroup>
    </select>
  </label>
  <p v-if="route.notes" class="muted notes" dir="auto">{{ route.notes }}</p>
  <ol>
    <li v-for="(part, index) in route.parts" :key="index">{{ partLabel(part, store.units, store.rulebook.book) }}</li>
  </ol>
</template>

<style scoped>
.notes {
  white-space: pre-line;
}
.notes,
li {
  overflow-wrap: anywhere;
}
ol {
  padding-left: 1.7rem;
  line-height: 1.8;
}
li::marker {
  color: var(--muted);
}
</style>

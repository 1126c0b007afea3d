<script setup lang="ts">
import type { Route } from '@core/route/route'
import { sectionsOf, useShelf } from '../routes/shelf'

defineProps<{ route: Route }>()
const routeId = defineModel<string>({ required: true })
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
</template>

<style scoped>
.notes {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>

<script setup lang="ts">
import { partLabel } from '@core/route/part-label'
import type { Part } from '@core/route/route'
import { useCampaign } from '../../app/campaign-store'

defineProps<{ label: string; parts: readonly Part[] }>()
const index = defineModel<number>({ required: true })
const store = useCampaign()
</script>

<template>
  <label v-if="parts.length > 1" class="field">
    <span>{{ label }}</span>
    <select v-model="index">
      <option v-for="(part, at) in parts" :key="at" :value="at">
        {{ at + 1 }}. {{ partLabel(part, store.units) }}
      </option>
    </select>
  </label>
</template>

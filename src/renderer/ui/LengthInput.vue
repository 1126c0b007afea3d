<script setup lang="ts">
import { fromFeet, toFeet, unitSymbol } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import NumberInput from './NumberInput.vue'

// The model is in feet, whatever the GM sees and types.
defineOptions({ inheritAttrs: false })
const feet = defineModel<number | null>({ required: true })
const store = useCampaign()
</script>

<template>
  <span class="row length">
    <NumberInput
      class="grow"
      :min="0"
      v-bind="$attrs"
      :model-value="feet === null ? null : fromFeet(feet, store.units)"
      @update:model-value="feet = $event === null ? null : toFeet($event, store.units)"
    />
    <span class="muted small">{{ unitSymbol(store.units) }}</span>
  </span>
</template>

<style scoped>
.length {
  gap: var(--s1);
}
</style>

<script setup lang="ts">
import { fromFeet } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import LengthInput from '../ui/LengthInput.vue'

// The bounds are in feet, like the model.
const { label, least = 0, most = 1_000_000 } = defineProps<{ label: string; least?: number; most?: number }>()
const feet = defineModel<number>({ required: true })
const store = useCampaign()
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <LengthInput
      :model-value="feet"
      :min="fromFeet(least, store.units)"
      :max="fromFeet(most, store.units)"
      @update:model-value="feet = $event ?? feet"
    />
  </label>
</template>

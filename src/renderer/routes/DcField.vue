<script setup lang="ts">
import NumberInput from '../ui/NumberInput.vue'

defineProps<{ label: string; optional?: boolean }>()
const dc = defineModel<number | null>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <NumberInput v-model="dc" :min="-20" :max="200" :step="1" :optional :placeholder="optional ? 'same' : undefined" />
  </label>
</template>

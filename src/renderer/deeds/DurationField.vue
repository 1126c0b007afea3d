<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { HOUR, MINUTE } from '@core/time'
import NumberInput from '../ui/NumberInput.vue'

const SPANS = { hours: HOUR, minutes: MINUTE, rounds: 1 }

defineOptions({ inheritAttrs: false })
const { label } = defineProps<{ label: string }>()
const rounds = defineModel<number | null>({ required: true })
const amount = shallowRef<number | null>(null)
const span = shallowRef(1)

const typed = (): number | null => (amount.value === null ? null : amount.value * span.value)

// A duration that comes from outside is shown in the largest unit that it fills.
watch(
  rounds,
  (value) => {
    if (value === typed()) return
    span.value = Object.values(SPANS).find((one) => value !== null && value % one === 0) ?? 1
    amount.value = value === null ? null : value / span.value
  },
  { immediate: true },
)
watch([amount, span], () => (rounds.value = typed()))
</script>

<template>
  <div class="row duration">
    <label class="field grow">
      <span>{{ label }}</span>
      <NumberInput v-model="amount" :min="1" :max="10_000" :step="1" v-bind="$attrs" />
    </label>
    <select v-model="span" aria-label="Unit of time">
      <option v-for="(value, name) in SPANS" :key="name" :value>{{ name }}</option>
    </select>
  </div>
</template>

<style scoped>
.duration {
  align-items: end;
}
</style>

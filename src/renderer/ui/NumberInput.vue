<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { parseNumber } from './parse-number'

// The model changes only when the text does, so an untouched field never rounds a stored value.
const {
  min = -Infinity,
  max = Infinity,
  step,
  optional = false,
} = defineProps<{ min?: number; max?: number; step?: number; optional?: boolean }>()
const model = defineModel<number | null>({ required: true })

const text = ref(String(model.value ?? ''))
const problem = ref('')
const input = useTemplateRef('input')

function problemWith(value: number | null): string {
  if (value === null) return optional ? '' : 'Give a number.'
  if (!Number.isFinite(value)) return 'That is not a number.'
  if (value < min || value > max) return value < min ? `The least is ${min}.` : `The most is ${max}.`
  return step && value % step !== 0 ? (step === 1 ? 'Give a whole number.' : `It goes in steps of ${step}.`) : ''
}

function onInput({ target }: Event): void {
  text.value = (target as HTMLInputElement).value
  problem.value = problemWith(parseNumber(text.value))
  if (!problem.value) model.value = parseNumber(text.value)
}

watch(problem, (message) => input.value?.setCustomValidity(message), { flush: 'sync' })

watch(model, (value) => {
  if (value === parseNumber(text.value)) return
  text.value = String(value ?? '')
  problem.value = ''
})
</script>

<template>
  <input
    ref="input"
    :value="text"
    inputmode="decimal"
    autocomplete="off"
    size="4"
    :aria-invalid="problem !== ''"
    :title="problem || undefined"
    @input="onInput"
    @change="input?.reportValidity()"
  />
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { fromFeet, toFeet } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { parseNumber } from './parse-number'
import SavedText from './SavedText.vue'

const {
  value,
  save,
  clear,
  length,
  format = String,
} = defineProps<{
  value: number | null
  /** Gives the reason for a refusal, or null. */
  save: (value: number) => Promise<string | null> | string | null
  /** What emptying the field does. Without it, a number is needed. */
  clear?: () => Promise<string | null>
  /** The value is in feet, and is shown and typed in the campaign's units. */
  length?: boolean
  format?: (value: number) => string
}>()

const store = useCampaign()
const text = computed(() => (value === null ? '' : format(length ? fromFeet(value, store.units) : value)))

function saveText(typed: string): Promise<string | null> | string | null {
  const number = parseNumber(typed)
  if (number === null) return clear ? clear() : 'Give a number.'
  if (!Number.isFinite(number)) return 'That is not a number.'
  return save(length ? toFeet(number, store.units) : number)
}
</script>

<template>
  <SavedText :value="text" :save="saveText" inputmode="decimal" size="3" />
</template>

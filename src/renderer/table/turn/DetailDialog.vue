<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Turn } from '@core/scene/turn'
import BaseDialog from '../../ui/BaseDialog.vue'
import LengthInput from '../../ui/LengthInput.vue'
import WhoPicker from '../../deeds/WhoPicker.vue'
import type { Detail } from './options'
import type { NextTurn } from './use-turn'

const WORDS: Readonly<Record<Detail, { title: string; label: string; blank?: string }>> = {
  limit: { title: 'Stop short', label: 'Stop after', blank: 'As far as the turn goes' },
  runUp: { title: 'Run-up', label: 'Length of the run-up', blank: 'What a running start needs' },
  allies: { title: 'Aid', label: 'Who is aided' },
}

const { detail, turn, adjust } = defineProps<{
  detail: Detail
  turn: Turn
  others: readonly string[]
  adjust: NextTurn['adjust']
}>()
const emit = defineEmits<{ close: [] }>()
const { title, label, blank } = WORDS[detail]
const feet = shallowRef(detail === 'allies' ? null : turn[detail])
const allies = shallowRef<readonly string[]>(turn.allies)

function save(): void {
  const value = detail === 'allies' ? allies.value : feet.value
  if (value !== turn[detail]) void adjust(() => ({ [detail]: value }))
  emit('close')
}
</script>

<template>
  <BaseDialog :title @close="emit('close')" @submit="save">
    <WhoPicker v-if="detail === 'allies'" v-model="allies" :among="others" :legend="label" />
    <label v-else class="field">
      <span>{{ label }}</span>
      <LengthInput v-model="feet" optional :placeholder="blank" @focus="$event.target.select()" />
    </label>
    <template #actions><button class="primary">Set for this turn</button></template>
  </BaseDialog>
</template>

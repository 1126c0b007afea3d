<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { parseAmount } from '@core/dice/amount'
import LengthInput from '../ui/LengthInput.vue'
import DeedDialog from './DeedDialog.vue'

const KINDS = { lethal: 'Damage', nonlethal: 'Nonlethal damage', healing: 'Healing' }

const { sceneId, who, healing } = defineProps<{ sceneId: string | null; who: readonly string[]; healing?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const text = shallowRef('')
const kind = shallowRef<keyof typeof KINDS>(healing ? 'healing' : 'lethal')
const stopAt = shallowRef<number | null>(null)

function deed(chosen: string[]): DeedInput | string {
  const amount = parseAmount(text.value)
  if (!amount) return 'Type a number such as 7, or dice such as 2d6+1.'
  if (kind.value === 'healing') return { type: 'heal', who: chosen, amount }
  return { type: 'damage', who: chosen, amount, nonlethal: kind.value === 'nonlethal', stopAt: stopAt.value }
}
</script>

<template>
  <DeedDialog
    :title="KINDS[kind]"
    :action="kind === 'healing' ? 'Heal' : 'Deal damage'"
    :scene-id
    :who
    :deed
    @close="emit('close')"
  >
    <label class="field">
      <span>Amount</span>
      <input v-model="text" autofocus autocomplete="off" placeholder="7, or 2d6+1" />
    </label>
    <div class="row wrap" role="radiogroup" aria-label="Kind">
      <label v-for="(label, value) in KINDS" :key="value" class="row grow kind">
        <input v-model="kind" type="radio" name="kind" :value /> {{ label }}
      </label>
    </div>
    <label v-if="sceneId !== null && kind !== 'healing'" class="field">
      <span>If the blow came in mid-move, how far along the part it stopped them</span>
      <LengthInput v-model="stopAt" optional placeholder="Where they are" />
    </label>
  </DeedDialog>
</template>

<style scoped>
.kind {
  flex-basis: auto;
}
</style>

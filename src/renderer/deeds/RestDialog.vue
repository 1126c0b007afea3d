<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { formatDuration, HOUR, MINUTE } from '@core/time'
import DeedDialog from './DeedDialog.vue'
import DurationField from './DurationField.vue'

const USUAL = [MINUTE, 10 * MINUTE, HOUR, 8 * HOUR]

const { sceneId, who } = defineProps<{ sceneId: string | null; who: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const rounds = shallowRef<number | null>(10 * MINUTE)
const resting = shallowRef(true)

function deed(chosen: string[]): DeedInput {
  return { type: 'pass-time', who: chosen, rounds: rounds.value ?? 1, resting: resting.value }
}
</script>

<template>
  <DeedDialog
    title="Rest"
    :action="resting ? 'Rest' : 'Pass the time'"
    :or-nobody="sceneId === null"
    :scene-id
    :who
    :deed
    @close="emit('close')"
  >
    <DurationField v-model="rounds" label="For how long" autofocus @focus="$event.target.select()" />
    <div class="row wrap">
      <button
        v-for="usual in USUAL"
        :key="usual"
        type="button"
        :aria-pressed="rounds === usual"
        @click="rounds = usual"
      >
        {{ formatDuration(usual) }}
      </button>
    </div>
    <label class="row"><input v-model="resting" type="checkbox" /> They rest, and do not just let time pass</label>
    <p v-if="sceneId !== null" class="small muted">The scene’s clock moves only if everyone in it is ticked.</p>
  </DeedDialog>
</template>

<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { READY_EFFECTS, type Effect } from '@core/character/effect'
import { formatDuration, MINUTE } from '@core/time'
import { useCampaign } from '../app/campaign-store'
import { act } from './act'
import DeedDialog from './DeedDialog.vue'
import DurationField from './DurationField.vue'
import EffectFields from './EffectFields.vue'

const OWN: Effect = { label: '', rounds: MINUTE, bonuses: [], traits: [], speeds: {}, tiring: false }

const { sceneId, who } = defineProps<{ sceneId: string | null; who: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const effect = shallowRef(READY_EFFECTS[0] ?? OWN)

function startFrom({ target }: Event): void {
  effect.value = READY_EFFECTS[(target as HTMLSelectElement).selectedIndex] ?? OWN
}

function deed(chosen: string[]): DeedInput {
  const { label, bonuses } = effect.value
  const named = bonuses.map((bonus) => ({ ...bonus, label: label.toLowerCase() }))
  return { type: 'begin-effect', who: chosen, effect: { ...effect.value, bonuses: named } }
}

function end(id: string, index: number): void {
  void store.send(act(sceneId, { type: 'end-effect', who: id, index }))
}
</script>

<template>
  <DeedDialog v-slot="{ chosen }" title="Effects" action="Begin the effect" :scene-id :who :deed @close="emit('close')">
    <label class="field">
      <span>Start from</span>
      <select autofocus @change="startFrom">
        <option v-for="{ label } in READY_EFFECTS" :key="label">{{ label }}</option>
        <option>My own</option>
      </select>
    </label>
    <div class="row">
      <label class="field grow">
        <span>Name</span>
        <input
          :value="effect.label"
          required
          maxlength="200"
          @input="effect = { ...effect, label: ($event.target as HTMLInputElement).value }"
        />
      </label>
      <DurationField
        class="grow"
        label="Lasts"
        optional
        placeholder="Until ended"
        size="10"
        :model-value="effect.rounds"
        @update:model-value="effect = { ...effect, rounds: $event }"
      />
    </div>
    <EffectFields v-model="effect" />
    <template v-for="id in chosen" :key="id">
      <div v-for="({ label, rounds }, index) in store.campaign.get('body', id).effects" :key="label" class="row">
        <span class="grow">
          {{ store.campaign.get('sheet', id).name }} has <b>{{ label }}</b>
          <template v-if="rounds !== null"> for {{ formatDuration(rounds) }}</template>
        </span>
        <button type="button" :aria-label="`End ${label}`" @click="end(id, index)">End</button>
      </div>
    </template>
  </DeedDialog>
</template>

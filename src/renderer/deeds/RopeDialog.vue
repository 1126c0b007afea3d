<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { useCampaign } from '../app/campaign-store'
import LengthInput from '../ui/LengthInput.vue'
import DeedDialog from './DeedDialog.vue'

const WORDS = {
  'rope-together': { title: 'Rope together', hint: 'Each is tied to the next, in turn order.' },
  'tie-in': { title: 'Tie in', hint: 'To the piton beside them, or to anything solid where they stand.' },
  'lower-rope': { title: 'Lower a rope', hint: 'It stays where it is fixed, for those behind to climb.' },
}

const { type } = defineProps<{ sceneId: string; who: readonly string[]; type: keyof typeof WORDS }>()
const { title, hint } = WORDS[type]
const length = shallowRef<number | null>(useCampaign().rulebook.tables.ropes.length)
const knotted = shallowRef(false)

function deed(chosen: string[]): DeedInput | string {
  if (type !== 'lower-rope') return { type, who: chosen, length: length.value }
  const [who, another] = chosen
  return who && !another ? { type, who, length: length.value, knotted: knotted.value } : 'Choose the one who fixes it.'
}
</script>

<template>
  <DeedDialog :title :action="title" :scene-id :who :deed>
    <label class="field">
      <span>Length of rope</span>
      <LengthInput v-model="length" @focus="$event.target.select()" />
    </label>
    <label v-if="type === 'lower-rope'" class="row"><input v-model="knotted" type="checkbox" /> Knotted</label>
    <p class="small muted">{{ hint }}</p>
  </DeedDialog>
</template>

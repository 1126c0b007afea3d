<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { ABILITIES, type Ability } from '@core/character/sheet'
import { totalsOf } from '@core/scene/skill-check'
import { capitalised } from '@core/words'
import { useCampaign } from '../app/campaign-store'
import NumberInput from '../ui/NumberInput.vue'
import DeedDialog from './DeedDialog.vue'

const { sceneId, who } = defineProps<{ sceneId: string | null; who: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()

const someone = who[0] ?? [...store.campaign.all('sheet')][0]?.[0]
const totals = someone === undefined ? [] : totalsOf(store.rulebook, store.campaign.character(someone))
const known = shallowRef(totals[0]?.id ?? '')
const other = shallowRef('')
const ability = shallowRef<Ability>('dex')
const dc = shallowRef<number | null>(15)
const take10 = shallowRef(false)

function deed(chosen: string[]): DeedInput {
  const skill = known.value ? { skill: known.value } : { skill: other.value, ability: ability.value }
  return { type: 'skill-check', who: chosen, ...skill, dc: dc.value ?? 0, take10: take10.value }
}
</script>

<template>
  <DeedDialog title="Skill check" action="Make the check" :scene-id :who :deed @close="emit('close')">
    <div class="row">
      <label class="field grow">
        <span>Skill</span>
        <select v-model="known" autofocus>
          <option v-for="{ id, label } in totals" :key="id" :value="id">{{ label }}</option>
          <option value="">Another skill</option>
        </select>
      </label>
      <label class="field"><span>DC</span><NumberInput v-model="dc" :min="-20" :max="200" :step="1" /></label>
    </div>
    <div v-if="!known" class="row">
      <label class="field grow"><span>Its name</span><input v-model="other" required maxlength="200" /></label>
      <label class="field">
        <span>Ability</span>
        <select v-model="ability">
          <option v-for="one in ABILITIES" :key="one" :value="one">{{ capitalised(one) }}</option>
        </select>
      </label>
    </div>
    <label class="row"><input v-model="take10" type="checkbox" /> Take 10</label>
  </DeedDialog>
</template>

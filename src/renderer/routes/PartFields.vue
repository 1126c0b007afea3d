<script setup lang="ts">
import { PART_LABELS, type Part, type PartKind } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import DifficultyFields from './DifficultyFields.vue'
import { newPart } from './new-part'
import SizeFields from './SizeFields.vue'
import SlipSwitch from './SlipSwitch.vue'

// With `fixedKind`, as in a running scene, the part keeps its kind and its direction.
const { fixedKind = false } = defineProps<{ fixedKind?: boolean }>()
const part = defineModel<Part>({ required: true })
const store = useCampaign()

function change(fields: Partial<Part>): void {
  part.value = { ...part.value, ...fields } as Part
}

function changeKind({ target }: Event): void {
  const kind = (target as HTMLSelectElement).value as PartKind
  part.value = { ...newPart(store.rulebook.book, kind), name: part.value.name }
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <label v-if="!fixedKind" class="field">
        <span>Kind</span>
        <select :value="part.kind" @change="changeKind">
          <option v-for="(label, kind) in PART_LABELS" :key="kind" :value="kind">{{ label }}</option>
        </select>
      </label>
      <label class="field grow">
        <span>Part name</span>
        <input
          :value="part.name"
          maxlength="200"
          autocomplete="off"
          placeholder="optional"
          @input="change({ name: ($event.target as HTMLInputElement).value })"
        />
      </label>
    </div>
    <SizeFields :key="part.kind" :part :fixed-kind @change="change" />
    <DifficultyFields v-if="part.kind !== 'ground'" :part @change="change" />
    <SlipSwitch :part />
  </div>
</template>

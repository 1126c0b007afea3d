<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Effect } from '@core/character/effect'
import { BONUS_TARGETS, SPEED_MODES, type Bonus } from '@core/character/sheet'
import { BONUS_TYPES } from '@core/dice/modifier'
import { capitalised } from '@core/words'
import { inUnits } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import LengthInput from '../ui/LengthInput.vue'
import NumberInput from '../ui/NumberInput.vue'

// What an effect does: its bonuses, the speeds and traits that it grants, and whether it tires.
const effect = defineModel<Effect>({ required: true })
const store = useCampaign()

const NEW_BONUS: Bonus = { label: '', target: 'athletics', type: 'untyped', value: 2 }
const targets = computed(() => [...new Set([...BONUS_TARGETS, ...store.rulebook.ruleset.skills.map(({ id }) => id)])])

function change(values: Partial<Effect>): void {
  effect.value = { ...effect.value, ...values }
}

function changeBonus(index: number, values: Partial<Bonus>): void {
  change({ bonuses: effect.value.bonuses.map((bonus, at) => (at === index ? { ...bonus, ...values } : bonus)) })
}

function toggleTrait(id: string): void {
  const { traits } = effect.value
  change({ traits: traits.includes(id) ? traits.filter((trait) => trait !== id) : [...traits, id] })
}

const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value
</script>

<template>
  <div v-for="(bonus, index) in effect.bonuses" :key="index" class="row">
    <NumberInput
      aria-label="Bonus"
      :model-value="bonus.value"
      :min="-200"
      :max="200"
      :step="1"
      @update:model-value="changeBonus(index, { value: $event ?? 0 })"
    />
    <select
      class="grow"
      aria-label="Type of bonus"
      :value="bonus.type"
      @change="changeBonus(index, { type: valueOf($event) as Bonus['type'] })"
    >
      <option v-for="type in BONUS_TYPES" :key="type">{{ type }}</option>
    </select>
    to
    <select
      class="grow"
      aria-label="What it adds to"
      :value="bonus.target"
      @change="changeBonus(index, { target: valueOf($event) })"
    >
      <option v-for="target in targets" :key="target" :value="target">
        {{ target === 'ac' ? 'AC' : target === 'speed' ? 'Speed, in feet' : capitalised(target) }}
      </option>
    </select>
    <button
      type="button"
      class="quiet"
      aria-label="Remove the bonus"
      @click="change({ bonuses: effect.bonuses.toSpliced(index, 1) })"
    >
      <X />
    </button>
  </div>
  <div class="row wrap">
    <button type="button" @click="change({ bonuses: [...effect.bonuses, NEW_BONUS] })">
      <Plus /> Bonus or penalty
    </button>
    <label class="row">
      <input type="checkbox" :checked="effect.tiring" @change="change({ tiring: !effect.tiring })" />
      Fatigues when it ends
    </label>
  </div>
  <details>
    <summary>Speeds and traits that it grants</summary>
    <div class="row speeds">
      <label v-for="mode in SPEED_MODES" :key="mode" class="field grow">
        <span>{{ capitalised(mode) }}</span>
        <LengthInput
          optional
          :model-value="effect.speeds[mode] || null"
          @update:model-value="change({ speeds: { ...effect.speeds, [mode]: $event ?? 0 } })"
        />
      </label>
    </div>
    <label
      v-for="{ id, label, note } in store.rulebook.ruleset.traits"
      :key="id"
      class="row trait"
      :title="inUnits(note, store.units)"
    >
      <input type="checkbox" :checked="effect.traits.includes(id)" @change="toggleTrait(id)" /> {{ label }}
    </label>
  </details>
</template>

<style scoped>
.speeds {
  margin: var(--s2) 0;
}
.trait {
  min-height: 1.75rem;
}
</style>

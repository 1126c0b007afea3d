<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@core/character/profile'
import { BONUS_TARGETS, bonusSchema, type Bonus } from '@core/character/sheet'
import { BONUS_TYPES } from '@core/dice/modifier'
import { useCampaign } from '../app/campaign-store'
import SavedNumber from '../ui/SavedNumber.vue'
import SavedText from '../ui/SavedText.vue'
import { editSheet, editSheetOrSay, type SheetChange } from './edit-sheet'
import WordSelect from './WordSelect.vue'

const { character } = defineProps<{ character: Character }>()

const NEW_BONUS = bonusSchema.parse({ label: 'Bonus', target: BONUS_TARGETS[0], value: 2 })

const store = useCampaign()
const targets = computed(() => [
  ...new Set([
    ...BONUS_TARGETS,
    ...store.rulebook.ruleset.skills.map(({ id }) => id),
    ...Object.keys(character.sheet.ranks),
    ...character.sheet.bonuses.map(({ target }) => target),
  ]),
])

function amend(index: number, change: Partial<Bonus>): SheetChange {
  return ({ bonuses }) => ({ bonuses: bonuses.map((bonus, at) => (at === index ? { ...bonus, ...change } : bonus)) })
}
</script>

<template>
  <fieldset>
    <legend>Named bonuses</legend>
    <div v-for="(bonus, index) in character.sheet.bonuses" :key="index" class="bonus">
      <SavedText
        :aria-label="`Bonus ${index + 1}: name`"
        :value="bonus.label"
        :save="(label) => editSheet(character.id, amend(index, { label }))"
        dir="auto"
      />
      <SavedNumber
        :aria-label="`Bonus ${index + 1}: value`"
        :value="bonus.value"
        :save="(value) => editSheet(character.id, amend(index, { value }))"
      />
      <WordSelect
        :aria-label="`Bonus ${index + 1}: type`"
        :words="BONUS_TYPES"
        :value="bonus.type"
        @choose="(type) => editSheetOrSay(character.id, amend(index, { type }))"
      />
      <span class="muted">to</span>
      <WordSelect
        :aria-label="`Bonus ${index + 1}: adds to`"
        :words="targets"
        :value="bonus.target"
        @choose="(target) => editSheetOrSay(character.id, amend(index, { target }))"
      />
      <button
        class="quiet icon"
        :aria-label="`Remove ${bonus.label}`"
        @click="editSheetOrSay(character.id, ({ bonuses }) => ({ bonuses: bonuses.toSpliced(index, 1) }))"
      >
        <X />
      </button>
    </div>
    <button @click="editSheetOrSay(character.id, ({ bonuses }) => ({ bonuses: [...bonuses, NEW_BONUS] }))">
      <Plus />Add bonus
    </button>
  </fieldset>
</template>

<style scoped>
.bonus {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 3.5rem 9rem auto 8rem auto;
  align-items: center;
  gap: var(--s2);
  margin-bottom: var(--s2);
}
</style>

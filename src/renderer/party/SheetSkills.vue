<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Character } from '@core/character/profile'
import { RULESETS } from '@core/rulesets'
import { totalsOf } from '@core/scene/skill-check'
import { capitalised } from '@core/words'
import { useCampaign } from '../app/campaign-store'
import { editSheetOrSay } from './edit-sheet'
import RanksInput from './RanksInput.vue'
import { breakdownOf, totalOf } from './wording'

const { character } = defineProps<{ character: Character }>()

const store = useCampaign()
const newSkill = shallowRef('')
const totals = computed(() => Map.groupBy(totalsOf(store.rulebook, character), ({ skill }) => skill))

/** Ranks that this ruleset has no use for: another ruleset's, or any skill that the GM has named. */
const others = computed(() =>
  Object.keys(character.sheet.ranks)
    .filter((id) => !store.rulebook.ruleset.skills.some((skill) => skill.id === id))
    .map((id) => {
      const known = RULESETS.flatMap(({ skills }) => skills).find((skill) => skill.id === id)
      return { id, label: known?.label ?? capitalised(id) }
    }),
)

async function addSkill(): Promise<void> {
  const skill = newSkill.value.trim().toLowerCase()
  newSkill.value = ''
  if (!skill) return
  await editSheetOrSay(character.id, ({ ranks }) =>
    Object.hasOwn(ranks, skill) ? {} : { ranks: { ...ranks, [skill]: 1 } },
  )
}

function removeSkill(skill: string): void {
  void editSheetOrSay(character.id, ({ ranks }) => ({
    ranks: Object.fromEntries(Object.entries(ranks).filter(([id]) => id !== skill)),
  }))
}
</script>

<template>
  <fieldset>
    <legend>Skills</legend>
    <div class="skills">
      <template v-for="{ id, label } in store.rulebook.ruleset.skills" :key="id">
        <span class="clip">{{ label }}</span>
        <RanksInput :id="character.id" :sheet="character.sheet" :skill="id" :aria-label="`${label} ranks`" />
        <div class="small">
          <p v-for="total in totals.get(id)" :key="total.id">
            <strong>{{ total.label }} {{ totalOf(total.modifiers) }}</strong>
            <span class="muted">: {{ breakdownOf(total, character.sheet) }}</span>
          </p>
        </div>
      </template>
      <template v-for="{ id, label } in others" :key="id">
        <bdi class="clip" :title="label">{{ label }}</bdi>
        <RanksInput :id="character.id" :sheet="character.sheet" :skill="id" :aria-label="`${label} ranks`" />
        <div class="row">
          <span class="grow muted small">For plain checks, and for other rules</span>
          <button class="quiet icon" :aria-label="`Remove ${label}`" @click="removeSkill(id)"><X /></button>
        </div>
      </template>
    </div>
    <form class="row" @submit.prevent="addSkill">
      <input v-model="newSkill" maxlength="64" aria-label="Another skill" placeholder="Another skill" />
      <button>Add skill</button>
    </form>
  </fieldset>
</template>

<style scoped>
.skills {
  display: grid;
  grid-template-columns: 8rem auto minmax(0, 1fr);
  align-items: center;
  gap: var(--s1) var(--s2);
  margin-bottom: var(--s2);
}
</style>

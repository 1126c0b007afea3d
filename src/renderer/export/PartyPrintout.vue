<script setup lang="ts">
import { computed } from 'vue'
import { hitPoints, needsAir } from '@core/character/health'
import { profileOf, type Character } from '@core/character/profile'
import { ABILITIES, SPEED_MODES } from '@core/character/sheet'
import { totalsOf } from '@core/scene/skill-check'
import { capitalised, count } from '@core/words'
import { formatLength, signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { breakdownOf, levelOf, totalOf } from '../party/wording'

const { ids } = defineProps<{ ids: readonly string[] }>()
const store = useCampaign()

function factsOf(character: Character): string[] {
  const { ruleset, tables } = store.rulebook
  const { scores, speeds, maxHp, reflex, traits } = profileOf(character)
  const { armour, load } = character.sheet
  const paces = SPEED_MODES.filter((mode) => speeds[mode] > 0)
  return [
    ABILITIES.map((ability) => `${capitalised(ability)} ${scores[ability] ?? '—'}`).join(' · '),
    `${hitPoints(character)} of ${maxHp} hp · Reflex ${signed(reflex)} · ` +
      (needsAir(character) ? `breath for ${count(ruleset.breathCount(tables, character), 'round')}` : 'needs no air'),
    capitalised(paces.map((mode) => `${mode} ${formatLength(speeds[mode], store.units)}`).join(' · ')),
    `${armour.name || (armour.weight === 'none' ? 'No armour' : capitalised(`${armour.weight} armour`))} · ${load} lb carried`,
    ruleset.traits.flatMap(({ id, label }) => (traits.has(id) ? label : [])).join(' · '),
  ].filter(Boolean)
}

const party = computed(() =>
  ids.map((id) => {
    const character = store.campaign.character(id)
    const minor = store.rulebook.ruleset.skills.flatMap((skill) => (skill.minor ? skill.id : []))
    const totals = totalsOf(store.rulebook, character)
    const shown = totals.filter(({ skill }) => !minor.includes(skill) || character.sheet.ranks[skill])
    return { id, sheet: character.sheet, facts: factsOf(character), totals: shown }
  }),
)
</script>

<template>
  <div class="printout">
    <h1>{{ store.settings.name }}</h1>
    <p>The party under the {{ store.rulebook.ruleset.name }} rules</p>
    <article v-for="{ id, sheet, facts, totals } in party" :key="id">
      <div>
        <h2>
          <bdi>{{ sheet.name }}</bdi> <small>{{ levelOf(sheet) }}, {{ sheet.size }}</small>
        </h2>
        <p v-for="fact in facts" :key="fact">{{ fact }}</p>
      </div>
      <dl>
        <template v-for="total in totals" :key="total.id">
          <dt>{{ total.label }}</dt>
          <dd class="total">{{ totalOf(total.modifiers) }}</dd>
          <dd>{{ breakdownOf(total, sheet) }}</dd>
        </template>
      </dl>
    </article>
  </div>
</template>

<style>
@media screen {
  .printout {
    display: none;
  }
}
@media print {
  body:has(.printout) {
    background: none;
  }
  body:has(.printout) > :not(.printout) {
    display: none;
  }
}
</style>

<style scoped>
.printout {
  color: #000;
  font-size: 9.5pt;
  overflow-wrap: anywhere;
}
article {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1.5em;
  margin-top: 0.9em;
  padding-top: 0.9em;
  border-top: 1px solid #888;
  break-inside: avoid;
}
small {
  white-space: nowrap;
  font-size: 9.5pt;
  font-weight: 400;
}
dl {
  display: grid;
  grid-template-columns: max-content 2.2em 1fr;
  align-content: start;
  gap: 0 0.7em;
}
.total {
  font-weight: 650;
  text-align: end;
}
</style>

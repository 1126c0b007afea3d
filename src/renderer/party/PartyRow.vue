<script setup lang="ts">
import { computed } from 'vue'
import { hitPoints } from '@core/character/health'
import { profileOf } from '@core/character/profile'
import { totalsOf } from '@core/scene/skill-check'
import { useCampaign } from '../app/campaign-store'
import ClippedName from '../ui/ClippedName.vue'
import type { SkillColumns } from './columns'
import RanksInput from './RanksInput.vue'
import StateChips from './StateChips.vue'
import { breakdownOf, levelOf, totalOf } from './wording'

const { id } = defineProps<{
  id: string
  columns: readonly SkillColumns[]
  ticked: boolean
  open: boolean
  compact: boolean
}>()
const emit = defineEmits<{ tick: []; open: []; point: [skill: string] }>()

const store = useCampaign()
const character = computed(() => store.campaign.character(id))
const name = computed(() => character.value.sheet.name)
const totals = computed(() => Map.groupBy(totalsOf(store.rulebook, character.value), ({ skill }) => skill))
</script>

<template>
  <tr :class="{ open, retired: character.sheet.retired }">
    <td>
      <input type="checkbox" data-cell="0" :checked="ticked" :aria-label="`Select ${name}`" @change="emit('tick')" />
    </td>
    <th scope="row">
      <button class="link name" data-cell="1" :title="name" :aria-expanded="open" @click="emit('open')">
        <ClippedName :name />
      </button>
    </th>
    <template v-if="!compact">
      <td class="muted clip">{{ levelOf(character.sheet) }}</td>
      <td class="clip">
        <strong>{{ hitPoints(character) }}</strong>
        <span class="muted"> / {{ profileOf(character).maxHp }}</span>
      </td>
    </template>
    <template v-for="({ skill }, index) in columns" :key="skill.id">
      <td class="first" @pointerenter="emit('point', skill.id)" @focusin="emit('point', skill.id)">
        <RanksInput
          :id="id"
          :sheet="character.sheet"
          :skill="skill.id"
          :data-cell="index + 2"
          :aria-label="`${name}: ${skill.label} ranks`"
        />
      </td>
      <td
        v-for="total in totals.get(skill.id)"
        :key="total.id"
        class="total"
        :title="`${total.label}: ${breakdownOf(total, character.sheet)}`"
        @pointerenter="emit('point', skill.id)"
      >
        {{ totalOf(total.modifiers) }}
      </td>
    </template>
    <td v-if="!compact" class="first"><StateChips :character="character" /></td>
  </tr>
</template>

<style scoped>
tr {
  height: 2.5rem;
}
tr:hover {
  background: var(--canvas);
}
tr.open {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
td,
th {
  padding-block: 0;
}
input {
  display: block;
  margin: auto;
}
th {
  font-size: inherit;
  color: inherit;
}
.name {
  display: flex;
  justify-content: flex-start;
  max-width: 100%;
}
.retired th {
  color: var(--muted);
}
.first {
  border-left: 1px solid var(--line);
}
.total {
  padding-inline: 0;
  font-weight: 620;
  text-align: center;
  cursor: help;
}
</style>

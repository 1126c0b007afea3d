<script setup lang="ts">
import { computed } from 'vue'
import { totalsOf } from '@core/scene/skill-check'
import { useCampaign } from '../app/campaign-store'
import { breakdownOf, ranksHint, totalOf } from './wording'

// The grid's foot: the arithmetic behind the cell that has the pointer or the focus.
const { pointed } = defineProps<{ pointed: { id: string; skill: string } | null }>()
const store = useCampaign()

const detail = computed(() => {
  if (!pointed || !store.campaign.find('sheet', pointed.id)) return null
  const character = store.campaign.character(pointed.id)
  return {
    sheet: character.sheet,
    totals: totalsOf(store.rulebook, character).filter(({ skill }) => skill === pointed.skill),
    hint: ranksHint(character.sheet, pointed.skill),
  }
})
</script>

<template>
  <p class="detail small">
    <template v-if="detail">
      <bdi class="clip name">{{ detail.sheet.name }}</bdi>
      <span v-for="total in detail.totals" :key="total.id">
        <strong>{{ total.label }} {{ totalOf(total.modifiers) }}</strong>
        <span class="muted">: {{ breakdownOf(total, detail.sheet) }}</span>
      </span>
      <span v-if="detail.hint" class="chip warn">{{ detail.hint }}</span>
    </template>
    <span v-else class="muted">
      Type ranks straight into the grid, halves too. Enter and the arrows move on. A name opens its sheet.
    </span>
  </p>
</template>

<style scoped>
.detail {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--s4);
  min-height: 2.4rem;
  padding: var(--s1) var(--s3);
  border-top: 1px solid var(--line);
}
.name {
  max-width: 14rem;
}
</style>

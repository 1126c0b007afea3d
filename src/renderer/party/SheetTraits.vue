<script setup lang="ts">
import { Check, Lock } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@core/character/profile'
import { ranksIn } from '@core/character/sheet'
import { inUnits } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { editSheetOrSay } from './edit-sheet'

const { character } = defineProps<{ character: Character }>()

const store = useCampaign()
const unlocks = computed(() => {
  const { ruleset, tables } = store.rulebook
  return ruleset.skills.flatMap(({ id, label }) =>
    ruleset
      .unlocks(tables)
      .filter(({ skill }) => skill === id)
      .map((unlock) => ({ ...unlock, label, has: ranksIn(character.sheet, id) >= unlock.rank }))
      .sort((a, b) => a.rank - b.rank),
  )
})

function tick(trait: string, { target }: Event): void {
  const { checked } = target as HTMLInputElement
  void editSheetOrSay(character.id, ({ traits }) => ({
    traits: [...traits.filter((id) => id !== trait), ...(checked ? [trait] : [])],
  }))
}
</script>

<template>
  <fieldset>
    <legend>Traits, feats and gear</legend>
    <div class="pairs">
      <label v-for="{ id, label, note } in store.rulebook.ruleset.traits" :key="id" class="item">
        <input type="checkbox" :checked="character.sheet.traits.includes(id)" @change="tick(id, $event)" />
        <span>
          {{ inUnits(label, store.units) }}
          <span class="note muted small">{{ inUnits(note, store.units) }}</span>
        </span>
      </label>
    </div>
  </fieldset>

  <section v-if="unlocks.length > 0">
    <h2>What ranks unlock</h2>
    <ul class="pairs">
      <li v-for="{ name, text, label, rank, has } in unlocks" :key="name" class="item" :class="{ muted: !has }">
        <Check v-if="has" class="has" role="img" :aria-hidden="false" aria-label="Unlocked" />
        <Lock v-else role="img" :aria-hidden="false" aria-label="Locked" />
        <span>
          {{ name }} <span class="muted small">{{ label }} {{ rank }}</span>
          <span class="note muted small">{{ inUnits(text, store.units) }}</span>
        </span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1rem;
}
.pairs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--s2) var(--s4);
  padding: var(--s1) 0 0;
}
.item {
  display: flex;
  gap: var(--s2);
}
.item > :is(input, svg) {
  flex: none;
  width: 1.05rem;
  height: 1.05rem;
  margin-top: 0.18rem;
}
.has {
  color: var(--good);
}
.note {
  display: block;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { ChoiceId } from '@core/scene/choices'
import { useShortcutRegistry, useShortcuts } from '../../app/shortcuts'
import ChoiceOdds from '../../odds/ChoiceOdds.vue'
import KeyCap from '../../ui/KeyCap.vue'
import { useTable } from '../use-table'
import type { NextTurn } from './use-turn'

/** A choice keeps its key wherever it is offered: onward is always to the right, even up a wall. */
const KEYS: Readonly<Record<ChoiceId, string>> = {
  onward: 'ArrowRight',
  back: 'ArrowLeft',
  up: 'ArrowUp',
  down: 'ArrowDown',
  stay: 's',
  moor: 'b',
  'climb-instead': 'c',
  'on-foot': 'y',
  'take-off': 'Shift+ArrowRight',
  stand: 'u',
  'hop-up': 'Shift+ArrowUp',
  'jump-down': 'j',
  piton: 'i',
  'cut-holds': 'Shift+I',
  struggle: 'g',
  'let-go': 'Shift+ArrowDown',
  wait: 'w',
}

const { who, next, planned } = defineProps<{ who: string; next: NextTurn; planned: ChoiceId | null }>()
const registry = useShortcutRegistry()
const { sceneId } = useTable()

const choices = computed(() =>
  next.choices.value.map(({ id, label, turn, barred }) => ({
    id,
    label,
    turn,
    group: 'Choices',
    key: KEYS[id],
    barred,
    run: () => next.choose(id),
  })),
)
useShortcuts(choices)
</script>

<template>
  <div class="choices" role="group" aria-label="Choices">
    <button
      v-for="choice in choices"
      :key="choice.id"
      :class="{ planned: choice.id === planned }"
      :aria-disabled="Boolean(choice.barred)"
      :title="choice.barred ?? undefined"
      @click="registry.run(choice)"
    >
      <span class="row">
        <span class="grow clip">{{ choice.label }}</span>
        <KeyCap :keys="choice.key" aria-hidden="true" />
      </span>
      <span v-if="choice.barred" class="reason small">{{ choice.barred }}</span>
      <ChoiceOdds v-else :scene-id :who :turn="choice.turn" />
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15.5rem, 1fr));
  gap: var(--s1);
}
button {
  flex-direction: column;
  align-items: stretch;
  justify-content: start;
  gap: 0;
  padding: 0.2rem var(--s2);
  overflow: hidden;
  text-align: start;
}
.planned {
  border-color: var(--accent);
  box-shadow: inset 3px 0 var(--accent);
}
.reason {
  font-weight: 400;
}
</style>

<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { Choice } from '@core/scene/choices'
import { capitalised } from '@core/words'
import { useCampaign } from '../../app/campaign-store'
import { useShortcuts, type Shortcut } from '../../app/shortcuts'
import ShortcutButton from '../../ui/ShortcutButton.vue'
import { useDieEntry } from '../../dice/die-entry'
import DieField from '../../dice/DieField.vue'
import RollPrompt from '../../dice/RollPrompt.vue'
import { useTable } from '../use-table'
import ClippedName from '../../ui/ClippedName.vue'
import ChoiceList from './ChoiceList.vue'
import TurnOptions from './TurnOptions.vue'
import { NOBODY_NEXT, useTurn } from './use-turn'

defineProps<{ endScene: Shortcut }>()
const store = useCampaign()
const entry = useDieEntry()
const table = useTable()
const { sceneId, scene, actor, waiting } = table
const next = useTurn(table)
const { turn } = next

const planned = computed(() => {
  const isPlanned = ({ id, turn: { action, toward, moves } }: Choice): boolean =>
    action === turn.value?.action &&
    toward === turn.value.toward &&
    (action === 'wait' ? id !== 'struggle' : (moves === 0) === (turn.value.moves === 0))
  return next.choices.value.find(isPlanned)
})

const standing = computed(() => {
  if (!actor.value || actor.value.id === table.next.value) return null
  const acted = store.campaign.get('seat', actor.value.id).lastRound >= scene.value.round
  return acted ? 'Acting again starts a new round' : 'Out of turn'
})

// The panel grows for a turn with many choices and never shrinks, so that the drawing does not jump at every turn.
const tallest = shallowRef(0)
useResizeObserver(
  useTemplateRef('panel'),
  ([entry]) => (tallest.value = Math.max(tallest.value, entry?.contentRect.height ?? 0)),
)

const group = 'Play'
const go = computed((): Shortcut => {
  const { action = 'wait', toward } = turn.value ?? {}
  const what = planned.value?.label ?? (action === 'haul' && toward === 'down' ? 'Lower' : capitalised(action))
  return { id: 'go', label: `${what}, as planned`, group, key: 'Enter', run: next.enter }
})
const several = computed((): Shortcut[] => {
  const barred = table.next.value ? null : NOBODY_NEXT
  return [
    { id: 'round', label: 'Play the round', group, key: 'Space', barred, run: () => next.playOn({ type: 'round' }) },
    { id: 'ahead', label: 'Play ahead', group, key: 'p', barred, run: () => next.playOn({ type: 'play-ahead' }) },
  ]
})
const unpick: Shortcut = {
  id: 'unpick',
  label: 'Back to whoever is next',
  group,
  key: 'Escape',
  run: () => table.pick(null),
}
useShortcuts(() => [go.value, ...several.value, unpick])
</script>

<template>
  <div ref="panel" class="turn" :style="{ minHeight: `max(15.5rem, ${tallest}px)` }">
    <!-- It stays mounted behind a prompt, so that a key pressed hard on the heels of an answer is not lost. -->
    <section v-if="actor && turn" v-show="!waiting" class="panel" aria-label="Turn">
      <div class="row">
        <h2 class="row"><ClippedName :name="actor.name" /></h2>
        <DieField v-if="!waiting" dice="d20" @enter="next.enter" />
        <ShortcutButton class="primary fixed" :shortcut="go">{{ go.label.split(',')[0] }}</ShortcutButton>
        <span class="grow" />
        <ShortcutButton v-for="shortcut in several" :key="shortcut.id" class="fixed" :shortcut />
      </div>
      <p v-if="entry.problem" class="problem" role="alert">{{ entry.problem }}</p>
      <p v-if="standing" class="row small">
        <span class="chip warn">{{ standing }}</span>
        <ShortcutButton class="link" :shortcut="unpick" />
      </p>
      <TurnOptions :actor :turn :adjust="next.adjust" />
      <ChoiceList :who="actor.id" :next :planned="planned?.id ?? null" />
    </section>
    <section v-else-if="!waiting" class="panel empty" aria-label="Turn">
      <h2>{{ NOBODY_NEXT }}</h2>
      <p>Pick a card to have someone go back, haul or rest.</p>
      <ShortcutButton class="primary" :shortcut="endScene" />
      <p v-if="entry.problem" class="problem" role="alert">{{ entry.problem }}</p>
    </section>
    <RollPrompt v-if="waiting" :scene-id :enter="next.enter" />
  </div>
</template>

<style scoped>
.turn {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  max-height: 24rem;
  contain: layout paint;
}
/* What has happened so far scrolls, and must not stretch the panel. */
.turn > .prompt {
  contain: size;
}
.panel:not(.empty) {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  padding-block: var(--s2);
  overflow-y: auto;
}
.fixed {
  flex: none;
}
</style>

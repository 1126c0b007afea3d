<script setup lang="ts">
import { computed } from 'vue'
import type { Reply } from '@core/campaign/commands'
import { ONLY } from '@core/campaign/records'
import { diceOf } from '@core/dice/ask'
import { sum } from '@core/dice/modifier'
import { askFor, formatModifiers } from '@core/log/narrate'
import { signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import LogLines from '../log/LogLines.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import DieField from './DieField.vue'
import { useDieEntry } from './die-entry'

/** `enter` is for a screen on which Enter has more to do than answer. */
const { sceneId, enter } = defineProps<{ sceneId: string | null; enter?: () => unknown }>()
const store = useCampaign()
const entry = useDieEntry()

const waiting = computed(() => store.campaign.find('waiting', sceneId ?? ONLY))
const ask = computed(() => waiting.value?.ask)
const question = computed(() => ask.value && askFor(ask.value, store.campaign.find('sheet', ask.value.who)?.name ?? ''))
const terms = computed(() => {
  if (ask.value?.type !== 'check') return ''
  const { modifiers, dc } = ask.value
  const added = formatModifiers(modifiers)
  return `d20${added && ` ${added} (${signed(sum(modifiers))})`}${dc === null ? '' : ` against DC ${dc}`}`
})

function answer(id: string, label: string, key: string | undefined, reply: Reply): Shortcut {
  const run = (): unknown => entry.spend(() => ({ type: 'reply', sceneId, reply }))
  return { id: `answer-${id}`, label, group: 'Waiting roll', key, run }
}

const answers = computed((): Shortcut[] => {
  if (!ask.value) return []
  const drop: Shortcut = {
    id: 'drop-roll',
    label: 'Drop the step',
    group: 'Waiting roll',
    // Delete alone would be too easy to press while correcting a number.
    key: 'Shift+Delete',
    run: () => entry.spend(() => ({ type: 'drop-roll', sceneId })),
  }
  if (ask.value.type === 'choice') {
    const initials = ask.value.options.map((option) => option.charAt(0).toLowerCase())
    const keyOf = (index: number): string | undefined =>
      new Set(initials).size === initials.length ? initials[index] : `Shift+Digit${index + 1}`
    return [...ask.value.options.map((option, index) => answer(String(index), option, keyOf(index), index)), drop]
  }
  const ten = ask.value.type === 'check' && ask.value.mayTake10 ? [answer('ten', 'Take 10', 'x', 'ten')] : []
  return [...ten, drop]
})

const submit = computed((): Shortcut => ({
  id: 'answer',
  label: entry.text === '' ? 'Let Belay roll' : `It shows ${entry.text}`,
  group: 'Waiting roll',
  key: 'Enter',
  run: () => (enter ? enter() : entry.spend((die) => entry.replyTo(sceneId, die))),
}))
useShortcuts(() => (enter || !ask.value ? answers.value : [submit.value, ...answers.value]))
</script>

<template>
  <section v-if="waiting && ask" class="prompt" aria-label="Waiting roll">
    <div v-if="waiting.soFar.events.length > 0" class="so-far" role="group" aria-label="So far" tabindex="0">
      <div><LogLines :entry="waiting.soFar" /></div>
    </div>
    <div role="status">
      <h2>{{ question }}</h2>
      <p v-if="terms" class="muted">{{ terms }}</p>
    </div>
    <div class="row wrap">
      <template v-if="ask.type !== 'choice'">
        <DieField :dice="diceOf(ask)" @enter="submit.run" />
        <ShortcutButton class="primary" :shortcut="submit" />
      </template>
      <ShortcutButton v-for="shortcut in answers" :key="shortcut.id" :shortcut />
    </div>
    <p v-if="entry.problem" class="problem" role="alert">{{ entry.problem }}</p>
  </section>
</template>

<style scoped>
.prompt {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  min-height: 0;
  padding: var(--s3);
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--surface);
  overflow-wrap: anywhere;
}
/* Reversed, so that it rests on the latest line. */
.so-far {
  display: flex;
  flex-direction: column-reverse;
  max-height: 12rem;
  padding-bottom: var(--s2);
  border-bottom: 1px solid var(--line);
  overflow-y: auto;
}
</style>

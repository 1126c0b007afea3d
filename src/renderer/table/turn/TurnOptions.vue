<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { stack, sum } from '@core/dice/modifier'
import { formatModifiers } from '@core/log/narrate'
import { isTravel, poisedFor } from '@core/scene/barred'
import type { Actor } from '@core/scene/step'
import type { Turn } from '@core/scene/turn'
import { signed } from '@core/units'
import { useCampaign } from '../../app/campaign-store'
import { useShortcuts } from '../../app/shortcuts'
import ShortcutButton from '../../ui/ShortcutButton.vue'
import { useDialog } from '../../app/use-dialog'
import { useTable } from '../use-table'
import DetailDialog from './DetailDialog.vue'
import { optionsFor } from './options'
import type { NextTurn } from './use-turn'

const { actor, turn, adjust } = defineProps<{ actor: Actor; turn: Turn; adjust: NextTurn['adjust'] }>()
const store = useCampaign()
const dialog = useDialog()
const { scene, step, pick, perform } = useTable()

/** What the die is up against, where the turn has one check that the GM can be told of beforehand. */
const terms = computed(() => {
  if (!isTravel(turn.action)) return null
  const { modifiers, dc, hopeless } = step.value.ruleset.prospect(step.value, poisedFor(step.value, actor, turn), turn)
  if (dc === null || hopeless) return null
  const counted = stack(modifiers)
  return { text: `${signed(sum(counted))} against DC ${dc}`, working: `d20 ${formatModifiers(counted)}` }
})

async function setHands(handsFull: number): Promise<void> {
  const { id } = actor
  await perform({ type: 'overrule', who: [id], values: { handsFull } })
  pick(id)
}

const options = computed(() =>
  optionsFor({
    step: step.value,
    actor,
    turn,
    units: store.units,
    adjust,
    setHands,
    ask: (detail) =>
      dialog.open(DetailDialog, { detail, turn, adjust, others: scene.value.order.filter((id) => id !== actor.id) }),
  }),
)
useShortcuts(options)
</script>

<template>
  <div class="options row wrap small" role="group" aria-label="How the turn is taken">
    <b v-if="terms" :title="terms.working">{{ terms.text }}</b>
    <ShortcutButton v-for="option in options" :key="option.id" :shortcut="option" :aria-pressed="option.on">
      <Check v-if="option.on" />{{ option.shown ?? option.label }}
    </ShortcutButton>
  </div>
</template>

<style scoped>
.options {
  gap: var(--s1);
}
b {
  margin-right: var(--s1);
  font-weight: 620;
}
button {
  min-height: 24px;
  padding: 0 0.3rem 0 0.55rem;
  gap: 0.3rem;
  font-weight: 450;
}
</style>

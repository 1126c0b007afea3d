<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import type { Actor } from '@core/scene/step'
import type { Turn } from '@core/scene/turn'
import { useCampaign } from '../../app/campaign-store'
import { useShortcuts } from '../../app/shortcuts'
import ShortcutButton from '../../ui/ShortcutButton.vue'
import { useDialog } from '../use-dialog'
import { useTable } from '../use-table'
import DetailDialog from './DetailDialog.vue'
import { optionsFor } from './options'
import type { NextTurn } from './use-turn'

const { actor, turn, adjust } = defineProps<{ actor: Actor; turn: Turn; adjust: NextTurn['adjust'] }>()
const store = useCampaign()
const dialog = useDialog()
const { scene, step, perform } = useTable()

const options = computed(() =>
  optionsFor({
    step: step.value,
    actor,
    turn,
    units: store.units,
    adjust,
    setHands: (handsFull) => perform({ type: 'overrule', who: [actor.id], values: { handsFull } }),
    ask: (detail) =>
      dialog.open(DetailDialog, { detail, turn, adjust, others: scene.value.order.filter((id) => id !== actor.id) }),
  }),
)
useShortcuts(options)
</script>

<template>
  <div class="options row wrap small" role="group" aria-label="How the turn is taken">
    <ShortcutButton v-for="option in options" :key="option.id" :shortcut="option" :aria-pressed="option.on">
      <Check v-if="option.on" />{{ option.shown ?? option.label }}
    </ShortcutButton>
  </div>
</template>

<style scoped>
.options {
  gap: var(--s1);
}
button {
  min-height: 24px;
  padding: 0 0.3rem 0 0.55rem;
  gap: 0.3rem;
  font-weight: 450;
}
</style>

<script setup lang="ts">
import { shallowReactive } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import NumberInput from '../../ui/NumberInput.vue'
import CommandDialog from '../../deeds/CommandDialog.vue'
import type { Intent } from '../../dice/die-entry'
import ClippedName from '../../ui/ClippedName.vue'

const { sceneId } = defineProps<{ sceneId: string }>()
const { campaign, rulebook } = useCampaign()
const rule = rulebook.ruleset.rulings.find(({ id }) => id === 'C24')
const { order } = campaign.get('scene', sceneId)
const before = Object.fromEntries(order.map((id) => [id, campaign.get('seat', id).initiative]))
const totals = shallowReactive({ ...before })

function command(): Intent {
  if (order.every((id) => totals[id] !== null && totals[id] === before[id])) return null
  const typed = Object.fromEntries(
    Object.entries(totals).flatMap(([id, total]) => (total === null ? [] : [[id, total]])),
  )
  return { type: 'act', sceneId, deed: { type: 'initiative', typed }, roller: 'belay' }
}
</script>

<template>
  <CommandDialog title="Initiative" action="Set the order" :command>
    <p class="small muted">Type each total. Belay rolls for any left blank. {{ rule?.text }}</p>
    <label v-for="(id, index) in order" :key="id" class="row">
      <ClippedName class="grow" :name="campaign.find('sheet', id)?.name ?? ''" />
      <NumberInput
        optional
        :autofocus="index === 0"
        placeholder="roll"
        :min="-100"
        :max="200"
        :model-value="totals[id] ?? null"
        @focus="$event.target.select()"
        @update:model-value="totals[id] = $event"
      />
    </label>
  </CommandDialog>
</template>

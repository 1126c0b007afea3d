<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import type { Intent } from '../dice/die-entry'
import { act } from './act'
import CommandDialog from './CommandDialog.vue'
import WhoSelect from './WhoSelect.vue'

const { sceneId, who } = defineProps<{ sceneId: string; who: readonly string[] }>()
const store = useCampaign()
const { order } = store.campaign.get('scene', sceneId)
const hauler = shallowRef(who[0] ?? order[0] ?? null)
const load = shallowRef(order.find((id) => id !== hauler.value) ?? null)
const toward = shallowRef<'up' | 'down'>('up')
const moves = shallowRef(2)

function command(): Intent {
  if (hauler.value === null || load.value === null) return 'Hauling takes two.'
  const turn = { action: 'haul' as const, toward: toward.value, moves: moves.value, allies: [load.value] }
  return act(sceneId, { type: 'turn', who: hauler.value, turn })
}
</script>

<template>
  <CommandDialog title="Haul or lower" :action="toward === 'up' ? 'Haul' : 'Lower'" :command>
    <WhoSelect v-model="load" label="On the line" :among="order" />
    <WhoSelect v-model="hauler" label="Hauler" :among="order" />
    <div class="row">
      <label class="field grow">
        <span>Which way</span>
        <select v-model="toward">
          <option value="up">Up</option>
          <option value="down">Down</option>
        </select>
      </label>
      <label class="field grow">
        <span>Effort</span>
        <select v-model="moves">
          <option :value="1">One move</option>
          <option :value="2">Two moves</option>
        </select>
      </label>
    </div>
    <p class="small muted">It takes the hauler’s turn, and stays their plan.</p>
  </CommandDialog>
</template>

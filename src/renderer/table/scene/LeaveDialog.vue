<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import CommandDialog from '../../deeds/CommandDialog.vue'
import WhoPicker from '../../deeds/WhoPicker.vue'
import type { Intent } from '../../dice/die-entry'
import PartSelect from './PartSelect.vue'

const { sceneId, who } = defineProps<{ sceneId: string; who: readonly string[] }>()
const { campaign } = useCampaign()
const { order } = campaign.get('scene', sceneId)
const others = new Map([...campaign.all('scene')].filter(([id]) => id !== sceneId))
const chosen = shallowRef(who)
const to = shallowRef('')
const part = shallowRef(0)

function command(): Intent {
  const who = [...chosen.value]
  if (who.length === 0) return 'Choose someone.'
  if (!to.value) return { type: 'leave-scene', who }
  return { type: 'join-scene', sceneId: to.value, who, part: part.value }
}
</script>

<template>
  <CommandDialog title="Leave the scene" :action="to ? 'Move' : 'Leave'" :command>
    <label v-if="others.size > 0" class="field">
      <span>Go to</span>
      <select v-model="to" @change="part = 0">
        <option value="">No scene</option>
        <option v-for="[id, { name }] in others" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <PartSelect v-model="part" label="At the start of" :parts="others.get(to)?.route.parts ?? []" />
    <WhoPicker v-model="chosen" :among="order" />
  </CommandDialog>
</template>

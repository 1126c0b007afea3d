<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Part } from '@core/route/route'
import { useCampaign } from '../../app/campaign-store'
import PartFields from '../../routes/PartFields.vue'
import CommandDialog from '../../deeds/CommandDialog.vue'
import type { Intent } from '../../dice/die-entry'
import PartSelect from './PartSelect.vue'

const { sceneId, at } = defineProps<{ sceneId: string; at: number }>()
const { parts } = useCampaign().campaign.get('scene', sceneId).route
const index = shallowRef(at)
const part = shallowRef(parts[at] as Part)
watch(index, (now) => (part.value = parts[now] as Part), { flush: 'sync' })

function command(): Intent {
  return part.value === parts[index.value]
    ? null
    : { type: 'change-part', sceneId, index: index.value, part: part.value }
}
</script>

<template>
  <CommandDialog title="Change the conditions" action="Change this part" width="40rem" :command>
    <PartSelect v-model="index" label="Part" :parts />
    <PartFields :key="index" v-model="part" fixed-kind />
  </CommandDialog>
</template>

<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign-store'
import SheetFields from './SheetFields.vue'
import SheetPanel from './SheetPanel.vue'
import SheetState from './SheetState.vue'

const { id } = defineProps<{ id: string; unnamed: boolean }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const character = computed(() => store.campaign.character(id))
</script>

<template>
  <SheetPanel :character :unnamed aria-label="Sheet">
    <template #beside>
      <button class="quiet icon" aria-label="Close the sheet" @click="emit('close')"><X /></button>
    </template>
    <template #under><SheetState :character /></template>
    <SheetFields :character />
  </SheetPanel>
</template>

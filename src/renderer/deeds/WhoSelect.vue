<script setup lang="ts">
import { useCampaign } from '../app/campaign-store'

/** `nobody` names the option of choosing no one, where there is one. */
defineProps<{ label: string; among: readonly string[]; nobody?: string }>()
const who = defineModel<string | null>({ required: true })
const store = useCampaign()
</script>

<template>
  <label class="field grow">
    <span>{{ label }}</span>
    <select v-model="who">
      <option v-if="nobody" :value="null">{{ nobody }}</option>
      <option v-for="id in among" :key="id" :value="id">{{ store.campaign.find('sheet', id)?.name }}</option>
    </select>
  </label>
</template>

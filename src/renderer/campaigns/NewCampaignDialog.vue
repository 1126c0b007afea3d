<script setup lang="ts">
import BaseDialog from '../ui/BaseDialog.vue'
import RulesetChoice from './RulesetChoice.vue'
import { UNNAMED, useNewCampaign } from './use-new-campaign'

const emit = defineEmits<{ close: [] }>()
const { name, ruleset, create } = useNewCampaign()

async function finish(kind: keyof typeof UNNAMED): Promise<void> {
  await create(kind)
  emit('close')
}
</script>

<template>
  <BaseDialog title="New campaign" width="34rem" @close="emit('close')" @submit="finish('empty')">
    <label class="field">
      <span>Name</span>
      <input v-model="name" maxlength="200" dir="auto" :placeholder="UNNAMED.empty" autofocus />
    </label>
    <RulesetChoice v-model="ruleset" />
    <template #actions>
      <button type="button" @click="finish('sample')">Start from the sample</button>
      <button class="primary">Create</button>
    </template>
  </BaseDialog>
</template>

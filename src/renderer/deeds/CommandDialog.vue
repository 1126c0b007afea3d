<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useCampaign } from '../app/campaign-store'
import BaseDialog from '../ui/BaseDialog.vue'
import type { Intent } from '../dice/die-entry'

// A form that comes to one command. A refusal is shown in place, and with nothing to change it just closes.
const { title, action, command } = defineProps<{
  title: string
  action: string
  command: () => Intent
  width?: string
}>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const problem = shallowRef('')
let sending = false
let sent = false

// The announcement can beat the reply. The form must be gone by the time that it shows a prompt, or it would eat a digit.
watch(
  () => store.head,
  () => sent && emit('close'),
  { flush: 'sync' },
)

async function submit(): Promise<void> {
  if (sending) return
  const intent = command()
  if (typeof intent === 'string') return void (problem.value = intent)
  sending = true
  const result = await store.attempt(() => {
    sent = true
    return intent
  })
  sending = sent = false
  if (result && !result.ok) problem.value = result.reason
  else emit('close')
}
</script>

<template>
  <BaseDialog :title :width @close="emit('close')" @submit="submit">
    <slot />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary">{{ action }}</button>
    </template>
  </BaseDialog>
</template>

<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import BaseDialog from '../ui/BaseDialog.vue'
import NumberInput from '../ui/NumberInput.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const name = store.campaign.get('sheet', id).name
const copies = shallowRef<number | null>(1)

async function copy(): Promise<void> {
  if (await store.send({ type: 'copy-character', id, copies: copies.value ?? 1 })) emit('close')
}
</script>

<template>
  <BaseDialog :title="`Copy ${name}`" width="24rem" @close="emit('close')" @submit="copy">
    <label class="field">
      <span>Copies</span>
      <NumberInput v-model="copies" :min="1" :max="100" :step="1" @focus="$event.target.select()" />
    </label>
    <p class="muted small">Each is numbered, unhurt and in no scene.</p>
    <template #actions><button class="primary">Copy</button></template>
  </BaseDialog>
</template>

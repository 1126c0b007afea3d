<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import CommandDialog from '../deeds/CommandDialog.vue'
import NumberInput from '../ui/NumberInput.vue'

const { id } = defineProps<{ id: string }>()
const store = useCampaign()
const name = store.campaign.get('sheet', id).name
const copies = shallowRef<number | null>(1)
</script>

<template>
  <CommandDialog
    :title="`Copy ${name}`"
    action="Copy"
    width="24rem"
    :command="() => ({ type: 'copy-character', id, copies: copies ?? 1 })"
  >
    <label class="field">
      <span>Copies</span>
      <NumberInput v-model="copies" :min="1" :max="100" :step="1" @focus="$event.target.select()" />
    </label>
    <p class="muted small">Each is numbered, unhurt and in no scene.</p>
  </CommandDialog>
</template>

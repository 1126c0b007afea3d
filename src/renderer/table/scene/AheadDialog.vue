<script setup lang="ts">
import { shallowRef } from 'vue'
import { MINUTE } from '@core/time'
import { act } from '../../deeds/act'
import CommandDialog from '../../deeds/CommandDialog.vue'
import DurationField from '../../deeds/DurationField.vue'

defineProps<{ sceneId: string }>()
const rounds = shallowRef<number | null>(MINUTE)
</script>

<template>
  <CommandDialog title="Play ahead" action="Play ahead" :command="() => act(sceneId, { type: 'play-ahead', rounds })">
    <DurationField v-model="rounds" label="For at most" @focus="$event.target.select()" />
    <p class="small muted">Everyone keeps to their plan. It stops sooner if something needs you.</p>
  </CommandDialog>
</template>

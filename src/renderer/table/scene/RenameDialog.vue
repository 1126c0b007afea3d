<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import CommandDialog from '../../deeds/CommandDialog.vue'
import type { Intent } from '../../dice/die-entry'

const { sceneId } = defineProps<{ sceneId: string }>()
const scene = useCampaign().campaign.get('scene', sceneId)
const name = shallowRef(scene.name)

function command(): Intent {
  return name.value === scene.name ? null : { type: 'edit-scene', sceneId, change: { name: name.value } }
}
</script>

<template>
  <CommandDialog title="Rename the scene" action="Rename" :command>
    <label class="field">
      <span>Name</span>
      <input v-model="name" required maxlength="200" @focus="($event.target as HTMLInputElement).select()" />
    </label>
  </CommandDialog>
</template>

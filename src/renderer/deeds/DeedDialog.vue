<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { useCampaign } from '../app/campaign-store'
import { campersOf } from './campers'
import type { Intent } from '../dice/die-entry'
import { act } from './act'
import CommandDialog from './CommandDialog.vue'
import WhoPicker from './WhoPicker.vue'

// A form for something that happens to several characters. `deed` may say instead what is wrong with the form.
const { sceneId, who, deed, orNobody } = defineProps<{
  sceneId: string | null
  who: readonly string[]
  deed: (who: string[]) => DeedInput | string | null
  title: string
  action: string
  /** It makes sense with nobody ticked. */
  orNobody?: boolean
}>()
const store = useCampaign()
const chosen = shallowRef(who)
const among =
  sceneId === null ? [...new Set([...who, ...campersOf(store.campaign)])] : store.campaign.get('scene', sceneId).order

function command(): Intent {
  if (chosen.value.length === 0 && !orNobody) return 'Choose someone.'
  const made = deed([...chosen.value])
  if (made === null || typeof made === 'string') return made
  return act(sceneId, made)
}
</script>

<template>
  <CommandDialog :title :action :command>
    <slot :chosen />
    <WhoPicker v-if="among.length > 0" v-model="chosen" :among />
  </CommandDialog>
</template>

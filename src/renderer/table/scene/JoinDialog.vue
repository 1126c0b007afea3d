<script setup lang="ts">
import { shallowRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import { campersOf } from '../../deeds/campers'
import CommandDialog from '../../deeds/CommandDialog.vue'
import WhoPicker from '../../deeds/WhoPicker.vue'
import type { Intent } from '../../dice/die-entry'
import PartSelect from './PartSelect.vue'

const { sceneId } = defineProps<{ sceneId: string }>()
const { campaign } = useCampaign()
const { parts } = campaign.get('scene', sceneId).route
const elsewhere = [...campaign.all('scene')].flatMap(([id, { order }]) => (id === sceneId ? [] : order))
const among = [...elsewhere, ...campersOf(campaign)]
const who = shallowRef<readonly string[]>([])
const part = shallowRef(0)
const hidden = shallowRef(false)

function command(): Intent {
  if (who.value.length === 0) return 'Choose someone.'
  return { type: 'join-scene', sceneId, who: [...who.value], part: part.value, hidden: hidden.value }
}
</script>

<template>
  <CommandDialog title="Join the scene" action="Join" :command>
    <WhoPicker v-if="among.length > 0" v-model="who" :among />
    <p v-else class="muted">Everyone is here already. Add more on the Party screen.</p>
    <PartSelect v-model="part" label="At the start of" :parts />
    <label class="row"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
    <p v-if="elsewhere.length > 0" class="small muted">Anyone in another scene leaves it.</p>
  </CommandDialog>
</template>

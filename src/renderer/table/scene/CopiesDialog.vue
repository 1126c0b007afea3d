<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import NumberInput from '../../ui/NumberInput.vue'
import { campersOf } from '../../deeds/campers'
import CommandDialog from '../../deeds/CommandDialog.vue'
import WhoSelect from '../../deeds/WhoSelect.vue'
import type { Intent } from '../../dice/die-entry'

const { sceneId } = defineProps<{ sceneId: string }>()
const { campaign } = useCampaign()
const among = [...campaign.get('scene', sceneId).order, ...campersOf(campaign)]
const id = shallowRef(among.find((one) => campaign.get('sheet', one).kind === 'creature') ?? among[0] ?? null)
const copies = shallowRef<number | null>(4)

const hidden = shallowRef(false)
watch(id, (now) => (hidden.value ||= campaign.find('seat', now ?? '')?.hidden ?? false), { immediate: true })

function command(): Intent {
  return id.value === null
    ? 'Choose someone.'
    : { type: 'copy-character', id: id.value, copies: copies.value ?? 1, sceneId, hidden: hidden.value }
}
</script>

<template>
  <CommandDialog title="Bring in copies" action="Bring them in" :command>
    <div class="row">
      <label class="field">
        <span>How many</span>
        <NumberInput v-model="copies" :min="1" :max="100" :step="1" @focus="$event.target.select()" />
      </label>
      <WhoSelect v-model="id" label="Of" :among />
    </div>
    <label class="row"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
    <p class="small muted">Each is numbered and unhurt, and joins at the start of the route.</p>
  </CommandDialog>
</template>

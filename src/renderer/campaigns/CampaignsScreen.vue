<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Shelved } from '@core/library'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts } from '../app/shortcuts'
import { byName } from '../ui/matches'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CampaignDetail from './CampaignDetail.vue'
import CampaignShelf from './CampaignShelf.vue'
import NewCampaignDialog from './NewCampaignDialog.vue'
import { useLibrary } from './use-library'

// It is also the whole window while no campaign is open.
const store = useCampaign()
const library = useLibrary()
const creating = shallowRef(false)
const chosen = shallowRef<string | null>(null)

function sorted(campaigns: readonly Shelved[] = []): Shelved[] {
  return campaigns.toSorted((one, other) => byName(one.name, other.name))
}

const campaigns = computed(() => sorted(store.app?.campaigns))
const deleted = computed(() => sorted(store.app?.deleted))
const selected = computed(() => {
  const all = [...campaigns.value, ...deleted.value]
  const at = (wanted: string | null): Shelved | undefined => all.find(({ file }) => file === wanted)
  return at(chosen.value) ?? at(library.openFile) ?? all[0]
})

// The list is of what is in the files, so it is read again whenever the open one changes here.
void store.reload()
store.onUpdate(() => void store.reload())

const group = 'Campaigns'
const create = { id: 'new-campaign', label: 'New campaign', group, key: 'n', run: () => (creating.value = true) }
useShortcuts(() => [
  create,
  ...campaigns.value.map(({ file, name }) =>
    file === library.openFile
      ? { id: 'save-copy', label: `Save a copy of ${name}`, group, run: () => library.saveCopy(file) }
      : { id: `open-${file}`, label: `Open ${name}`, group, run: () => library.open(file) },
  ),
])
</script>

<template>
  <div class="page campaigns">
    <div class="stack">
      <div class="row">
        <h1 class="grow">Campaigns</h1>
        <ShortcutButton :shortcut="create"><Plus /> New campaign</ShortcutButton>
      </div>
      <p v-if="campaigns.length === 0" class="muted">None yet. Start one, or bring one back.</p>
      <CampaignShelf v-else :campaigns :selected="selected?.file" @select="chosen = $event" @open="library.open" />
      <template v-if="deleted.length > 0">
        <h2>Deleted</h2>
        <CampaignShelf :campaigns="deleted" :selected="selected?.file" @select="chosen = $event" />
      </template>
    </div>
    <CampaignDetail v-if="selected" :key="selected.file" :campaign="selected" :deleted="deleted.includes(selected)" />
    <NewCampaignDialog v-if="creating" @close="creating = false" />
  </div>
</template>

<style scoped>
.campaigns {
  display: grid;
  grid-template-columns: 23rem minmax(0, 1fr);
  align-items: start;
  gap: var(--s5);
  max-width: 80rem;
  margin: 0 auto;
  padding-block: var(--s5);
}
h2 {
  margin-top: var(--s3);
}
</style>

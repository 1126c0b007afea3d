<script setup lang="ts">
import { Download, FolderOpen, Trash2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Shelved } from '@core/library'
import { rulesetName } from '@core/rulesets'
import { useNotices } from '../app/notices'
import { useShortcuts } from '../app/shortcuts'
import ExportCampaign from '../export/ExportCampaign.vue'
import SavedText from '../ui/SavedText.vue'
import BackupList from './BackupList.vue'
import { useLibrary } from './use-library'
import { formatHoldings } from './wording'

const { campaign, deleted } = defineProps<{ campaign: Shelved; deleted: boolean }>()
const library = useLibrary()
const notices = useNotices()
const isOpen = computed(() => campaign.file === library.openFile)

async function remove(): Promise<void> {
  const { file, name, outside } = campaign
  const after = outside ? 'is off the list. Its file is where it was.' : 'is under Deleted, and can be brought back.'
  if (await library.arrange('campaign.delete', { file })) notices.say(`“${name}” ${after}`)
}

function bringBack(): Promise<boolean> {
  return library.arrange('campaign.bring-back', { file: campaign.file })
}

const removal = computed(() => (campaign.outside ? 'Take off the list' : 'Delete'))
useShortcuts(() => [
  {
    id: 'shelve-campaign',
    label: `${deleted ? 'Bring back' : removal.value}: ${campaign.name}`,
    group: 'Campaigns',
    run: deleted ? bringBack : remove,
  },
])
</script>

<template>
  <section class="panel stack detail" :aria-label="campaign.name" :aria-busy="library.busy">
    <div class="stack about">
      <h2 :class="campaign.holds && !deleted ? 'visually-hidden' : 'clip'" dir="auto">{{ campaign.name }}</h2>
      <label v-if="campaign.holds && !deleted" class="field">
        <span>Name</span>
        <SavedText
          class="name"
          dir="auto"
          maxlength="200"
          :value="campaign.name"
          :save="(name) => library.rename(campaign.file, name)"
        />
      </label>
      <p v-if="campaign.holds">{{ rulesetName(campaign.holds.ruleset) }} · {{ formatHoldings(campaign.holds) }}</p>
      <p v-else>This file cannot be read. Opening it says why, and changes nothing.</p>
      <p class="muted small path">{{ campaign.file }}</p>
    </div>
    <div v-if="deleted" class="row">
      <button class="primary" @click="bringBack"><Undo2 /> Bring back</button>
    </div>
    <template v-else>
      <div class="row wrap">
        <button v-if="!isOpen" class="primary" @click="library.open(campaign.file)"><FolderOpen /> Open</button>
        <button v-if="campaign.holds" @click="library.saveCopy(campaign.file)"><Download /> Save a copy</button>
        <ExportCampaign v-if="isOpen" />
        <span class="grow" />
        <button class="danger" @click="remove"><Trash2 /> {{ removal }}</button>
      </div>
      <BackupList :file="campaign.file" />
    </template>
  </section>
</template>

<style scoped>
.detail {
  gap: var(--s5);
  padding: var(--s5);
}
.detail[aria-busy='true'],
.detail[aria-busy='true'] :deep(button) {
  cursor: progress;
}
.about {
  gap: var(--s2);
}
:deep(.name) {
  font-size: var(--large);
  font-weight: 620;
}
.path {
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { ONLY } from '@core/campaign/records'
import type { Sheet } from '@core/character/sheet'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ExportParty from '../export/ExportParty.vue'
import RollPrompt from '../dice/RollPrompt.vue'
import SearchBox from '../ui/SearchBox.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CharacterSheet from './CharacterSheet.vue'
import LatestOutcome from './LatestOutcome.vue'
import PartyActions from './PartyActions.vue'
import PartyGrid from './PartyGrid.vue'
import { GROUPS, useRoster } from './use-roster'

const store = useCampaign()
const navigation = useNavigation()
const { query, group: shownGroup, ids } = useRoster()
const grid = useTemplateRef('grid')

const ticked = shallowRef<ReadonlySet<string>>(new Set())
const opened = shallowRef<string | null>(null)
const added = shallowRef<string | null>(null)

const openId = computed(() => (opened.value && store.campaign.find('sheet', opened.value) ? opened.value : null))
/** Whom the buttons act on: those ticked and in view, or else whoever's sheet is open. */
const chosen = computed(() => {
  const shown = ids.value.filter((id) => ticked.value.has(id))
  return shown.length === 0 && openId.value ? [openId.value] : shown
})
/** Where the last deed happened. One outside any scene can be waiting from before a restart, too. */
const actedIn = shallowRef<string | null>(null)
const waitingIn = computed(() => [actedIn.value, null].find((id) => store.campaign.find('waiting', id ?? ONLY)))

watch(
  () => navigation.subject,
  (id) => (opened.value = id),
  { immediate: true },
)

function open(id: string | null): void {
  opened.value = id === openId.value ? null : id
  added.value = null
}

async function add(kind: Sheet['kind']): Promise<void> {
  const update = await store.send({ type: 'save-characters', characters: [{ sheet: { name: `New ${kind}`, kind } }] })
  if (!update) return
  query.value = ''
  shownGroup.value = 'active'
  opened.value = added.value = update.created[0] ?? null
}

const group = 'Party'
const adding: readonly [Shortcut, Shortcut] = [
  { id: 'add-character', label: 'Add character', group, key: 'n', run: () => add('character') },
  { id: 'add-creature', label: 'Add creature', group, key: 'Shift+N', run: () => add('creature') },
]
useShortcuts(() => [
  ...adding,
  { id: 'edit-ranks', label: 'Edit ranks', group, key: 'g', run: () => grid.value?.focus() },
  { id: 'tick-all', label: 'Select everyone shown', group, key: 'a', run: () => (ticked.value = new Set(ids.value)) },
  {
    id: 'clear',
    label: 'Close the sheet, or select nobody',
    group,
    key: 'Escape',
    run: () => (openId.value ? open(null) : (ticked.value = new Set())),
  },
])
</script>

<template>
  <div class="page stack party">
    <div class="row">
      <h1>Party</h1>
      <SearchBox v-model="query" label="Find by name" group="Party" />
      <select v-model="shownGroup" aria-label="Show">
        <option v-for="({ label }, id) in GROUPS" :key="id" :value="id">{{ label }}</option>
      </select>
      <span class="grow muted small">{{ ids.length }} shown</span>
      <ExportParty :ids />
      <ShortcutButton :shortcut="adding[1]" />
      <ShortcutButton :shortcut="adding[0]" class="primary"><Plus />Add character</ShortcutButton>
    </div>

    <div class="body" :class="{ split: openId }">
      <PartyGrid v-if="ids.length > 0" ref="grid" v-model:ticked="ticked" :ids="ids" :open-id="openId" @open="open" />
      <div v-else-if="query || shownGroup !== 'active'" class="panel empty">Nobody matches that.</div>
      <div v-else class="panel empty">
        <h2>Nobody is in the party yet</h2>
        <p>
          Add a character, or <button class="link" @click="navigation.go('import')">import the sheets you have</button>.
        </p>
      </div>
      <CharacterSheet v-if="openId" :id="openId" :key="openId" :unnamed="openId === added" @close="open(null)" />
    </div>

    <LatestOutcome />
    <RollPrompt v-if="waitingIn !== undefined" class="prompt" :scene-id="waitingIn" />
    <PartyActions v-else :who="chosen" @act="actedIn = $event" />
  </div>
</template>

<style scoped>
.party {
  height: 100%;
}
h1 {
  margin-right: var(--s2);
}
.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--s3);
  min-height: 0;
}
.split {
  grid-template-columns: minmax(0, 1fr) 39rem;
}
.prompt {
  flex: none;
}
</style>

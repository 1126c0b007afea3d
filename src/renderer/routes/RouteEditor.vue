<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import * as field from '@core/fields'
import { partLabel } from '@core/route/part-label'
import type { Route } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import SceneDrawing from '../drawing/SceneDrawing.vue'
import ShareRoute from '../export/ShareRoute.vue'
import PartyOdds from '../odds/PartyOdds.vue'
import StartScene from '../start/StartScene.vue'
import { plainRefusal } from '../ui/plain-refusal'
import SavedText from '../ui/SavedText.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import PartList from './PartList.vue'
import type { ShelvedRoute } from './shelf'
import { useRouteDraft } from './use-route-draft'
import { usualParty } from './usual-party'

const { shelved, unnamed } = defineProps<{ shelved: ShelvedRoute; unnamed: boolean }>()
const emit = defineEmits<{ copy: [route: Route]; copied: [id: string] }>()

const store = useCampaign()
const notices = useNotices()
const draft = useRouteDraft(shelved, (id) => emit('copied', id))
const { route } = draft
const header = useTemplateRef('header')
const wanted = shallowRef(0)
const starting = shallowRef<string | null>(null)

const open = computed(() => Math.min(wanted.value, route.value.parts.length - 1))
const labels = computed(() => route.value.parts.map((part) => partLabel(part, store.units, store.rulebook.book)))
const party = computed(() => usualParty(store.campaign))

function editNow(change: Partial<Route>): void {
  draft.edit(change)
  void draft.save()
}

function saveText(name: 'name' | 'notes', text: string): string | null {
  const refusal = plainRefusal(name === 'name' ? field.name : field.prose, text)
  if (!refusal) editNow({ [name]: text })
  return refusal
}

async function remove(): Promise<void> {
  const { name } = route.value
  if (await store.send({ type: 'delete-route', id: await draft.save() }))
    notices.say(`Deleted ${name}. Undo brings it back.`)
}

const rename = (): void => header.value?.querySelector('input')?.select()
onMounted(() => unnamed && rename())

const group = 'Routes'
const run: Shortcut = {
  id: 'run-route',
  label: 'Run this',
  group,
  key: 'r',
  run: async () => (starting.value = await draft.save()),
}
const keeping = computed<Shortcut[]>(() => [
  { id: 'copy-route', label: 'Copy', group, key: 'y', run: () => emit('copy', route.value) },
  {
    id: 'delete-route',
    label: 'Delete',
    group,
    key: 'Delete',
    barred: shelved.ready ? 'A ready route comes with Belay, and stays.' : null,
    run: remove,
  },
])
useShortcuts(() => [
  run,
  ...keeping.value,
  { id: 'rename-route', label: 'Rename the route', group, key: 'F2', run: rename },
])
</script>

<template>
  <div class="editor">
    <div ref="header" class="row header">
      <SavedText
        class="name"
        aria-label="Route name"
        dir="auto"
        :value="route.name"
        :save="(text) => saveText('name', text)"
      />
      <span v-if="shelved.ready" class="chip">Ready route: a change makes it your own</span>
      <ShareRoute :route />
      <ShortcutButton v-for="shortcut in keeping" :key="shortcut.id" :shortcut />
      <ShortcutButton class="primary" :shortcut="run"><Play />Run this</ShortcutButton>
    </div>
    <div class="preview">
      <SceneDrawing :parts="route.parts" :units="store.units" :part-labels="labels" :marked="open" />
      <SavedText
        aria-label="Notes"
        placeholder="Notes, pinned to each scene on this route"
        dir="auto"
        :lines="2"
        :value="route.notes"
        :save="(text) => saveText('notes', text)"
      />
      <section class="panel odds" aria-label="The party’s odds" tabindex="0">
        <PartyOdds :parts="route.parts" :who="party" />
      </section>
    </div>
    <PartList
      :parts="route.parts"
      :open
      @open="wanted = $event"
      @edit="draft.edit({ parts: $event })"
      @rearrange="editNow({ parts: $event })"
      @change="draft.save"
    />
    <StartScene v-if="starting" :route-id="starting" @close="starting = null" />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 28rem;
  gap: var(--s3);
}
.header {
  grid-column: 1 / -1;
}
.header :deep(.name) {
  padding-block: 0.15rem;
  font-size: var(--large);
  font-weight: 620;
}
.header :deep(.name:not(:hover, :focus)) {
  border-color: transparent;
  background: none;
}
.preview {
  display: grid;
  grid-template: minmax(0, 1fr) auto fit-content(48%) / minmax(0, 1fr);
  gap: var(--s2);
}
.preview :deep(textarea) {
  border-color: var(--line);
  resize: none;
}
.odds {
  overflow: auto;
}
</style>

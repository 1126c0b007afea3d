<script setup lang="ts">
import { Dices, Hourglass, Plus } from '@lucide/vue'
import { computed, onUnmounted, watch } from 'vue'
import { ONLY } from '@core/campaign/records'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import OpenPlayerView from '../player/OpenPlayerView.vue'
import StartScene from '../start/StartScene.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CampTable from './CampTable.vue'
import { useDieEntry } from '../dice/die-entry'
import SceneTable from './SceneTable.vue'
import OpenDialog from '../app/OpenDialog.vue'
import { useDialog } from '../app/use-dialog'

const store = useCampaign()
const navigation = useNavigation()
const dialog = useDialog()
const entry = useDieEntry()

/** Null is the tab of those who are in no scene. */
const sceneId = computed(() => (store.campaign.find('scene', store.desk.sceneId ?? '') ? store.desk.sceneId : null))
const tabs = computed(() =>
  [...store.campaign.all('scene'), [null, { name: 'Between scenes' }] as const].map(([id, { name }]) => {
    const awaited = store.campaign.find('waiting', id ?? ONLY)?.ask.who
    return { id, name, awaited: awaited && store.campaign.find('sheet', awaited)?.name }
  }),
)

function show(id: string | null): void {
  void store.send({ type: 'edit-desk', change: { sceneId: id } })
}

function showNeighbour(by: number): void {
  const index = tabs.value.findIndex(({ id }) => id === sceneId.value)
  show(tabs.value.at((index + by) % tabs.value.length)?.id ?? null)
}

const group = 'Table'
const newScene: Shortcut = { id: 'new-scene', label: 'New scene', group, key: 'n', run: () => dialog.open(StartScene) }
const dice: Shortcut = {
  id: 'roller',
  label: 'Switch between Belay’s dice and real dice',
  group,
  key: 'Shift+D',
  run: () =>
    store.send(() => ({ type: 'edit-desk', change: { roller: store.desk.roller === 'belay' ? 'typed' : 'belay' } })),
}
useShortcuts([
  newScene,
  dice,
  { id: 'next-scene', label: 'Next scene', group, key: 'PageDown', run: () => showNeighbour(1) },
  { id: 'previous-scene', label: 'Previous scene', group, key: 'PageUp', run: () => showNeighbour(-1) },
])

// A form or a half-typed number belongs to the scene that it was begun in.
function clearTable(): void {
  dialog.close()
  entry.text = entry.problem = ''
}
watch(sceneId, clearTable)
onUnmounted(clearTable)

watch(
  () => navigation.subject,
  (routeId) => {
    if (routeId === null || navigation.screen !== 'table') return
    dialog.open(StartScene, { routeId })
    navigation.subject = null
  },
  { immediate: true },
)
</script>

<template>
  <div class="table">
    <h1 class="visually-hidden">Table</h1>
    <div class="row tabs">
      <nav class="row" aria-label="Open scenes">
        <button
          v-for="{ id, name, awaited } in tabs"
          :key="id ?? ONLY"
          class="quiet"
          :title="awaited ? `${name}: waiting for ${awaited}` : name"
          :aria-current="id === sceneId || undefined"
          @click="show(id)"
        >
          <bdi class="clip">{{ name }}</bdi>
          <Hourglass v-if="awaited" role="img" :aria-label="`waiting for ${awaited}`" />
        </button>
      </nav>
      <ShortcutButton class="quiet fixed" :shortcut="newScene"><Plus />New scene</ShortcutButton>
      <span class="grow" />
      <OpenPlayerView class="quiet fixed" />
      <ShortcutButton class="quiet fixed" :shortcut="dice" :title="dice.label">
        <Dices />{{ store.desk.roller === 'belay' ? 'Belay rolls' : 'Real dice' }}
      </ShortcutButton>
    </div>
    <SceneTable v-if="sceneId" :key="sceneId" :scene-id />
    <CampTable v-else :new-scene />
    <OpenDialog />
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.tabs {
  gap: var(--s1);
  padding: 0.15rem var(--s2);
  border-bottom: 1px solid var(--line);
}
nav {
  gap: var(--s1);
  padding: 3px;
  overflow-x: auto;
}
.tabs button {
  padding-block: 0.15rem;
}
nav button {
  min-width: 5rem;
  max-width: 16rem;
}
.fixed {
  flex: none;
}
</style>

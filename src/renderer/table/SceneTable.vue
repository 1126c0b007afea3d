<script setup lang="ts">
import { computed } from 'vue'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ExportLog from '../export/ExportLog.vue'
import SceneLog from '../log/SceneLog.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CardList from './cards/CardList.vue'
import OddsDialog from './scene/OddsDialog.vue'
import PinnedNote from './scene/PinnedNote.vue'
import { endShortcut } from './scene/scene-shortcuts'
import SceneBar from './scene/SceneBar.vue'
import SceneView from './scene/SceneView.vue'
import TurnPanel from './turn/TurnPanel.vue'
import { useDialog } from '../app/use-dialog'
import { provideTable } from './use-table'

const { sceneId } = defineProps<{ sceneId: string }>()
const dialog = useDialog()
const table = provideTable(sceneId)
const round = computed(() => table.scene.value.round)
const note = computed(() => table.scene.value.note)

const endScene = endShortcut(table)
const odds: Shortcut = {
  id: 'route-odds',
  label: 'Odds for the rest of the route',
  group: 'Play',
  key: '[Shift]+/',
  run: () => dialog.open(OddsDialog, { sceneId, first: table.actor.value?.id ?? null }),
}
useShortcuts([odds])
</script>

<template>
  <div class="scene">
    <section class="column" aria-label="Characters">
      <div class="row top">
        <h2 class="grow">Round {{ round }}</h2>
        <ShortcutButton class="quiet" :shortcut="odds">Route odds</ShortcutButton>
      </div>
      <CardList class="grow" />
    </section>
    <div class="column">
      <SceneBar class="top" :end-scene />
      <PinnedNote :scene-id :note />
      <div class="view grow"><SceneView /></div>
      <TurnPanel class="turn" :end-scene />
    </div>
    <section class="column" aria-label="Log of the scene">
      <div class="row top">
        <h2 class="grow">Log</h2>
        <ExportLog class="quiet" :scene-id>Export</ExportLog>
      </div>
      <SceneLog class="panel grow" :scene-id />
    </section>
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  grid-template: minmax(0, 1fr) / 19rem minmax(36rem, 1fr) minmax(16rem, 20.5rem);
  gap: var(--s2);
  padding: var(--s1) var(--s2) var(--s2);
}
.column {
  display: flex;
  flex-direction: column;
  gap: var(--s1);
  min-width: 0;
}
.top {
  flex: none;
  height: 2.2rem;
}
h2 {
  padding-left: var(--s2);
}
.view {
  min-height: 0;
}
.turn {
  flex: none;
  margin-top: var(--s1);
}
</style>

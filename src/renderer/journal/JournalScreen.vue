<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ExportLog from '../export/ExportLog.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CampaignClock from './CampaignClock.vue'
import LogSearch from './LogSearch.vue'
import SessionHead from './SessionHead.vue'
import SessionList from './SessionList.vue'
import SessionRecap from './SessionRecap.vue'
import { nextSession, sessionsOf } from './sessions'
import { useSceneNames } from './use-scene-names'

const store = useCampaign()
const log = useTemplateRef('log')
const sceneNames = useSceneNames()
const sessions = computed(() => sessionsOf(store.campaign))
const chosen = shallowRef(store.settings.sessionId)
const session = computed(() => sessions.value.find(({ id }) => id === chosen.value))
const sessionId = computed(() => session.value?.id ?? null)

async function startSession(): Promise<void> {
  const update = await store.send(() => ({ type: 'save-session', session: nextSession(store.campaign) }))
  if (update) chosen.value = update.created[0] ?? null
}

const start: Shortcut = {
  id: 'new-session',
  label: 'Start a game session',
  group: 'Journal',
  key: 'n',
  run: startSession,
}
useShortcuts([start])
</script>

<template>
  <div class="page stack journal">
    <div class="row">
      <h1 class="grow">Journal</h1>
      <ExportLog>Export the log</ExportLog>
      <ShortcutButton :shortcut="start" class="primary"><Plus />{{ start.label }}</ShortcutButton>
    </div>
    <div class="body">
      <div class="stack">
        <CampaignClock />
        <SessionList :model-value="sessionId" :sessions @update:model-value="chosen = $event" />
      </div>
      <div :key="sessionId ?? ''" class="stack reading" tabindex="0" role="region" aria-labelledby="journal-subject">
        <h2 id="journal-subject" class="visually-hidden">{{ session?.title ?? 'Latest play' }}</h2>
        <SessionHead v-if="session" :session />
        <p v-else class="panel muted">
          The latest scenes, newest first.
          <template v-if="store.settings.sessionId === null"
            >Start a game session to give an evening its own date, notes and recap.</template
          >
        </p>
        <SessionRecap :session-id :scene-names @read="log?.show({ sessionId, sceneId: $event })" />
      </div>
      <LogSearch ref="log" :sessions :scene-names />
    </div>
  </div>
</template>

<style scoped>
.journal {
  height: 100%;
}
.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 13rem minmax(0, 5fr) minmax(0, 3fr);
  gap: var(--s3);
  min-height: 0;
}
.reading {
  position: relative;
  overflow: auto;
  outline-offset: -2px;
}
</style>

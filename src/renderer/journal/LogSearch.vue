<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, reactive, shallowRef } from 'vue'
import type { Entry } from '@core/log/event'
import type { LogQuery } from '@core/log/query'
import { formatClock } from '@core/time'
import { toFeet } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import SceneLog from '../log/SceneLog.vue'
import SearchBox from '../ui/SearchBox.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import LogFilters from './LogFilters.vue'
import type { ListedSession } from './sessions'
import { sceneName, type SceneNames } from './use-scene-names'

type Narrowing = Pick<LogQuery, 'who' | 'topic' | 'sessionId' | 'sceneId'>

const EVERYTHING: Narrowing = { who: null, topic: null, sessionId: null, sceneId: null }
const PAUSE_MS = 120

defineProps<{ sessions: readonly ListedSession[]; sceneNames: SceneNames }>()

const store = useCampaign()
const typed = shallowRef('')
const settled = refDebounced(typed, PAUSE_MS)
const narrowing = reactive({ ...EVERYTHING })
const narrowed = computed(() => typed.value !== '' || Object.values(narrowing).some((value) => value !== null))

/** The log is indexed in feet, so "9 m" is looked for as "30 ft". */
const text = computed(() =>
  store.units === 'feet'
    ? settled.value
    : settled.value.replace(/\b(\d+(?:\.\d+)?) ?m\b/g, (_, metres: string) => `${toFeet(Number(metres), 'metres')} ft`),
)
const filter = computed(() => ({ ...narrowing, text: text.value }))

function show(only: Partial<Narrowing> = {}): void {
  typed.value = ''
  Object.assign(narrowing, EVERYTHING, only)
}

function startsGroup(entry: Entry, newer: Entry | undefined): boolean {
  if (entry.sceneId !== newer?.sceneId) return true
  return entry.sceneId === null ? entry.clock !== newer.clock : entry.round !== newer.round
}

const clear: Shortcut = { id: 'whole-log', label: 'Show the whole log', group: 'Journal', key: 'Escape', run: show }
useShortcuts([clear])
defineExpose({ show })
</script>

<template>
  <section class="panel" aria-label="The whole log">
    <div class="stack head">
      <div class="row">
        <SearchBox v-model="typed" class="grow" label="Search the log" group="Journal" />
        <ShortcutButton v-if="narrowed" :shortcut="clear">Clear</ShortcutButton>
      </div>
      <LogFilters
        v-model:who="narrowing.who"
        v-model:topic="narrowing.topic"
        v-model:session-id="narrowing.sessionId"
        v-model:scene-id="narrowing.sceneId"
        :sessions
        :scene-names
      />
    </div>
    <SceneLog :scene-id="narrowing.sceneId" :filter>
      <template #heading="{ entry, newer }">
        <p v-if="startsGroup(entry, newer)" class="row heading small muted">
          <template v-if="entry.sceneId !== null">
            <bdi class="clip">{{ sceneName(sceneNames, entry.sceneId) }}</bdi>
            <span>Round {{ entry.round }}</span>
          </template>
          <span class="when">{{ formatClock(entry.clock) }}</span>
        </p>
      </template>
      <template #empty>
        <p class="empty">{{ narrowed ? 'Nothing in the log matches that.' : 'Nothing has happened yet.' }}</p>
      </template>
    </SceneLog>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0;
}
.head {
  gap: var(--s2);
  padding: var(--s3);
  border-bottom: 1px solid var(--line);
}
.heading {
  margin: var(--s1) 0;
  border-bottom: 1px solid var(--line);
}
.heading bdi {
  font-weight: 620;
}
.heading span {
  flex: none;
}
.when {
  margin-left: auto;
}
</style>

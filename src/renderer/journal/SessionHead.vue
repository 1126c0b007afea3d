<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ExportLog from '../export/ExportLog.vue'
import SavedText from '../ui/SavedText.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import { editSession, type ListedSession } from './sessions'

const { session } = defineProps<{ session: ListedSession }>()
const store = useCampaign()
const notices = useNotices()
const playing = computed(() => store.settings.sessionId === session.id)

function togglePlaying(): void {
  void store.send({ type: 'edit-settings', change: { sessionId: playing.value ? null : session.id } })
}

async function remove(): Promise<void> {
  const { id, title } = session
  if (await store.send({ type: 'delete-session', id })) notices.say(`Deleted ${title}. What happened stays in the log.`)
}

const group = 'Journal'
const actions = computed<Shortcut[]>(() => [
  { id: 'end-session', label: playing.value ? 'End session' : 'Resume session', group, key: 'e', run: togglePlaying },
  { id: 'delete-session', label: 'Delete session', group, key: 'Delete', run: remove },
])
useShortcuts(actions)
</script>

<template>
  <div class="panel stack head">
    <div class="row">
      <SavedText
        class="title"
        aria-label="Title"
        dir="auto"
        :value="session.title"
        :save="(title) => editSession(session.id, { title })"
      />
      <span class="date">
        <SavedText
          type="date"
          aria-label="Date"
          max="9999-12-31"
          :value="session.date"
          :save="(date) => editSession(session.id, { date })"
        />
      </span>
    </div>
    <SavedText
      aria-label="Notes"
      placeholder="Notes: what happened, and what to remember next time"
      dir="auto"
      :lines="3"
      :value="session.notes"
      :save="(notes) => editSession(session.id, { notes })"
    />
    <div class="row wrap">
      <ExportLog :session-id="session.id">Export its log</ExportLog>
      <span class="grow" />
      <ShortcutButton v-for="shortcut in actions" :key="shortcut.id" :shortcut />
    </div>
  </div>
</template>

<style scoped>
.head {
  gap: var(--s2);
  padding: var(--s3) var(--s4);
}
.head :deep(.title) {
  font-weight: 620;
  text-overflow: ellipsis;
}
.head :deep(textarea) {
  field-sizing: content;
  min-height: 4.8rem;
  max-height: 50vh;
}
.date {
  width: 10.5rem;
}
</style>

<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useDropZone, useEventListener, useFileDialog } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { templateCsv } from '@core/formats/spreadsheet'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import SharedFilePreview from './SharedFilePreview.vue'
import { download } from '../ui/download'
import ShortcutButton from '../ui/ShortcutButton.vue'
import CandidateList from './CandidateList.vue'
import CandidateSheet from './CandidateSheet.vue'
import ColumnMatches from './ColumnMatches.vue'
import DropZone from './DropZone.vue'
import SourceStrip from './SourceStrip.vue'
import { useImport, viewOf } from './use-import'

const importing = useImport()
const navigation = useNavigation()
const notices = useNotices()

const chooser = useFileDialog({ reset: true })
chooser.onChange((files) => files && importing.addFiles([...files]))
const { isOverDropZone } = useDropZone(useTemplateRef('screen'), (files, { dataTransfer }) => take(files, dataTransfer))

// A paste into a field is an edit. Any other is something to import.
useEventListener(document, 'paste', (event) => {
  if ((event.target as Element).closest?.('dialog, input:not([type=checkbox]), textarea:not([data-import])')) return
  event.preventDefault()
  // A spreadsheet puts a picture of its cells on the clipboard as well as their text.
  const files = [...(event.clipboardData?.files ?? [])].filter(({ type }) => !type.startsWith('image/'))
  take(files, event.clipboardData)
})

function take(files: File[] | null, data: DataTransfer | null): void {
  const text = data?.getData('text/plain')
  if (files?.length) void importing.addFiles(files)
  else if (text) importing.addText(text)
}

/** What was asked for, or else the first thing that there is to show. */
const detail = computed(() => {
  const { sources, candidates, shown } = importing
  const detailed = sources.filter((source) => viewOf(source) === source.key)
  const source = detailed.find(({ key }) => key === shown)
  const candidate = source ? undefined : (candidates.find(({ key }) => key === shown) ?? candidates[0])
  return candidate
    ? { key: candidate.key, candidate }
    : { key: (source ?? detailed[0])?.key, source: source ?? detailed[0] }
})
const updating = computed(() => importing.chosen.filter(importing.updates).length)
const outcome = computed(() => `${importing.chosen.length - updating.value} new, ${updating.value} updated`)

async function save(): Promise<void> {
  const said = `Imported: ${outcome.value}. One undo takes it back.`
  if (!(await importing.save())) return
  notices.say(said)
  if (importing.sources.length === 0) await navigation.go('party')
}

function step(by: number): void {
  const { candidates } = importing
  importing.shown = candidates[candidates.findIndex(({ key }) => key === detail.value.key) + by]?.key ?? importing.shown
}

const group = 'Import'
const choosing: Shortcut = { id: 'choose-files', label: 'Choose files', group, key: 'o', run: () => chooser.open() }
const template: Shortcut = {
  id: 'template',
  label: 'Spreadsheet template',
  group,
  key: 't',
  run: () => download('Party template.csv', templateCsv(), 'text/csv'),
}
const clearing: Shortcut = {
  id: 'start-over',
  label: 'Start over',
  group,
  key: 'Shift+X',
  run: () => importing.keep(() => false),
}
const saving = computed((): Shortcut => {
  const barred = importing.chosen.length > 0 ? null : 'There is nobody to import.'
  return { id: 'import', label: `Import ${importing.chosen.length}`, group, key: 'i', barred, run: save }
})
useShortcuts(() => [
  choosing,
  template,
  clearing,
  saving.value,
  { id: 'next', label: 'Look at the next', group, key: 'j', run: () => step(1) },
  { id: 'previous', label: 'Look at the one before', group, key: 'k', run: () => step(-1) },
])
</script>

<template>
  <div ref="screen" class="page stack screen" :class="{ over: isOverDropZone }" :aria-busy="importing.reading">
    <div class="row">
      <h1>Import</h1>
      <span class="grow muted small" role="status">
        {{
          importing.reading
            ? 'Reading…'
            : detail.key
              ? 'Drop or paste more at any time. Nothing is saved until you import.'
              : ''
        }}
      </span>
      <ShortcutButton :shortcut="template" />
      <ShortcutButton :shortcut="choosing" :class="{ primary: !detail.key }"><FolderOpen />Choose files</ShortcutButton>
    </div>

    <SourceStrip v-if="importing.sources.length > 0" :shown="detail.key" />
    <DropZone v-if="!detail.key" @read="importing.addText" />
    <div v-else class="body" :class="{ split: importing.candidates.length > 0 }">
      <CandidateList v-if="importing.candidates.length > 0" :shown="detail.key" />
      <CandidateSheet v-if="detail.candidate" :key="detail.key" :candidate="detail.candidate" />
      <SharedFilePreview
        v-else-if="detail.source?.shared"
        :key="`file ${detail.key}`"
        class="shared"
        :file="detail.source.shared"
        @done="importing.keep((source) => source !== detail.source)"
      />
      <ColumnMatches v-else-if="detail.source" :source="detail.source" />
    </div>

    <div v-if="detail.key" class="row">
      <ShortcutButton :shortcut="clearing" />
      <span class="grow" />
      <template v-if="importing.sources.some(({ reading }) => reading)">
        <span class="muted">{{ outcome }}</span>
        <ShortcutButton :shortcut="saving" class="primary" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.screen {
  height: 100%;
}
.over {
  outline: 2px dashed var(--accent);
  outline-offset: -0.5rem;
  background: var(--accent-soft);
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
  grid-template-columns: minmax(0, 1fr) minmax(39rem, 45%);
}
.shared {
  overflow: auto;
}
</style>

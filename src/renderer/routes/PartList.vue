<script setup lang="ts">
import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { partLabel } from '@core/route/part-label'
import { MOST_PARTS, PART_LABELS, type Part, type PartKind } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import { useShortcutRegistry, useShortcuts, type Shortcut } from '../app/shortcuts'
import ShortcutButton from '../ui/ShortcutButton.vue'
import { newPart } from './new-part'
import PartFields from './PartFields.vue'

const { parts, open } = defineProps<{ parts: readonly Part[]; open: number }>()
const emit = defineEmits<{ open: [index: number]; edit: [parts: Part[]]; rearrange: [parts: Part[]] }>()
const store = useCampaign()
const registry = useShortcutRegistry()
const list = useTemplateRef('list')

async function show(index: number): Promise<void> {
  const hadFocus = list.value?.contains(document.activeElement)
  emit('open', Math.max(0, index))
  await nextTick()
  const item = list.value?.querySelector('.open')
  item?.scrollIntoView({ block: 'nearest' })
  // The button that was pressed went with the part that was open.
  if (hadFocus) item?.querySelector('button')?.focus()
}

function rearrange(changed: Part[], index: number): Promise<void> {
  emit('rearrange', changed)
  return show(index)
}

const insert = (added: Part[]): unknown => rearrange(parts.toSpliced(open + 1, 0, ...added), open + 1)
const move = (to: number): unknown =>
  rearrange(parts.toSpliced(open, 1).toSpliced(to, 0, ...parts.slice(open, open + 1)), to)

const group = 'Parts of the route'
const full = computed(() => (parts.length >= MOST_PARTS ? `A route has at most ${MOST_PARTS} parts.` : null))

const adding = computed(() =>
  Object.entries(PART_LABELS).map(([kind, label], index) => ({
    id: `add-${kind}`,
    text: label,
    label: `Add a part: ${label.toLowerCase()}`,
    group,
    key: `Digit${index + 1}`,
    barred: full.value,
    run: () => insert([newPart(store.rulebook.book, kind as PartKind)]),
  })),
)

const tools = computed(() =>
  [
    {
      id: 'part-earlier',
      icon: ArrowUp,
      label: 'Move the part earlier',
      key: 'Shift+ArrowLeft',
      barred: open === 0 ? 'It is the first already.' : null,
      run: () => move(open - 1),
    },
    {
      id: 'part-later',
      icon: ArrowDown,
      label: 'Move the part later',
      key: 'Shift+ArrowRight',
      barred: open === parts.length - 1 ? 'It is the last already.' : null,
      run: () => move(open + 1),
    },
    {
      id: 'part-copy',
      icon: CopyPlus,
      label: 'Copy the part',
      key: 'Shift+Y',
      barred: full.value,
      run: () => insert(parts.slice(open, open + 1)),
    },
    {
      id: 'part-remove',
      icon: Trash2,
      label: 'Remove the part',
      key: 'x',
      barred: parts.length === 1 ? 'A route needs a part.' : null,
      run: () => rearrange(parts.toSpliced(open, 1), open - 1),
    },
  ].map((tool) => ({ ...tool, group })),
)

const focusFields = (): void => list.value?.querySelector<HTMLInputElement>('input[inputmode]')?.select()
useShortcuts((): Shortcut[] => [
  { id: 'part-previous', label: 'Previous part', group, key: 'ArrowLeft', run: () => show(open - 1) },
  {
    id: 'part-next',
    label: 'Next part',
    group,
    key: 'ArrowRight',
    run: () => show(Math.min(open + 1, parts.length - 1)),
  },
  { id: 'part-edit', label: 'Edit the part', group, key: 'e', run: focusFields },
  ...tools.value,
  ...adding.value,
])
</script>

<template>
  <section class="parts panel" aria-label="Parts">
    <ol ref="list">
      <li v-for="(part, index) in parts" :key="index" :class="{ open: index === open }">
        <div class="row head">
          <button class="quiet grow" :aria-expanded="index === open" @click="show(index)">
            <span class="number small">{{ index + 1 }}</span>
            <span class="clip">{{ partLabel(part, store.units, store.rulebook.book) }}</span>
          </button>
          <button
            v-for="tool in index === open ? tools : []"
            :key="tool.id"
            class="quiet icon"
            :aria-label="tool.label"
            :aria-disabled="Boolean(tool.barred)"
            :title="tool.barred ?? tool.label"
            @click="registry.run(tool)"
          >
            <component :is="tool.icon" />
          </button>
        </div>
        <PartFields
          v-if="index === open"
          class="fields"
          :model-value="part"
          @update:model-value="emit('edit', parts.with(index, $event))"
        />
      </li>
    </ol>
    <div class="row wrap adding small" role="group" aria-label="Add a part">
      <span class="muted">Add</span>
      <ShortcutButton v-for="shortcut in adding" :key="shortcut.id" :shortcut>{{ shortcut.text }}</ShortcutButton>
    </div>
  </section>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  padding: 0;
}
ol {
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
li {
  border-bottom: 1px solid var(--line);
}
.head {
  gap: 0;
  padding: var(--s1);
}
.head .grow {
  justify-content: start;
  font-weight: 400;
}
.open .head .grow {
  font-weight: 620;
}
.number {
  flex: none;
  min-width: 1.5rem;
  border-radius: 1rem;
  background: var(--sunken);
  line-height: 1.5rem;
}
.open .number {
  background: var(--accent);
  color: var(--surface);
}
.fields {
  padding: 0 var(--s3) var(--s3);
}
.adding {
  gap: var(--s1);
  padding: var(--s2) var(--s3);
  border-top: 1px solid var(--line);
}
</style>

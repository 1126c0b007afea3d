<script setup lang="ts">
import { computed, nextTick, shallowRef, useId, watch } from 'vue'
import BaseDialog from '../ui/BaseDialog.vue'
import KeyCap from '../ui/KeyCap.vue'
import { matcher } from '../ui/matches'
import { useShortcutRegistry, type Shortcut } from './shortcuts'

const SHELL_GROUPS = ['Screens', 'Everywhere']

const emit = defineEmits<{ close: [] }>()

const registry = useShortcutRegistry()
const listId = useId()
const query = shallowRef('')
const active = shallowRef(0)

/** Those that can be run come first, and among them those whose own name matches, and then the screen's own. */
const found = computed(() => {
  const matches = matcher(query.value)
  const rank = ({ label, barred, group }: Shortcut): number =>
    (barred ? 4 : 0) + (matches(label) ? 0 : 2) + (SHELL_GROUPS.includes(group) ? 1 : 0)
  return registry.all.filter(({ label, group }) => matches(label, group)).sort((a, b) => rank(a) - rank(b))
})

watch(query, () => (active.value = 0))

function move(by: number): void {
  active.value = (active.value + by + found.value.length) % Math.max(1, found.value.length)
  document.getElementById(`${listId}-${active.value}`)?.scrollIntoView({ block: 'nearest' })
}

async function run(shortcut: Shortcut | undefined): Promise<void> {
  if (!shortcut) return
  emit('close')
  // Closing gives the focus back, which must come before whatever the command does with it.
  await nextTick()
  registry.run(shortcut)
}
</script>

<template>
  <BaseDialog title="Commands" width="38rem" @close="emit('close')" @submit="run(found[active])">
    <input
      v-model="query"
      role="combobox"
      aria-label="Find a command"
      placeholder="Type what you want to do"
      autocomplete="off"
      :aria-expanded="found.length > 0"
      :aria-controls="listId"
      :aria-activedescendant="found[active] && `${listId}-${active}`"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <ul v-show="found.length > 0" :id="listId" class="results" role="listbox" aria-label="Commands">
      <li
        v-for="(shortcut, index) in found"
        :id="`${listId}-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === active"
        :aria-disabled="Boolean(shortcut.barred)"
        @pointermove="active = index"
        @click="run(shortcut)"
      >
        <span class="clip label">{{ shortcut.label }}</span>
        <span class="grow clip muted small">{{ shortcut.barred ?? shortcut.group }}</span>
        <KeyCap v-if="shortcut.key" :keys="shortcut.key" />
      </li>
    </ul>
    <p v-if="found.length === 0" class="results muted">No command on this screen matches that.</p>
  </BaseDialog>
</template>

<style scoped>
.results {
  height: 24rem;
  padding: 0;
  overflow: auto;
}
li {
  padding: 0.35rem var(--s2);
  border-radius: var(--radius);
  cursor: pointer;
}
.label {
  flex: none;
  max-width: 70%;
}
li[aria-selected='true'] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
li[aria-disabled='true'] {
  color: var(--muted);
}
</style>

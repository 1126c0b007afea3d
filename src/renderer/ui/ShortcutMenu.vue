<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { useShortcutRegistry, type Shortcut } from '../app/shortcuts'
import KeyCap from './KeyCap.vue'

// The shortcuts are asked for only while the menu is open, so a turn does not draw it again.
defineProps<{ label: string; shortcuts: () => readonly Shortcut[] }>()
const registry = useShortcutRegistry()
let chosen: Shortcut | null = null

/** The focus does not go back to the menu's button, where Enter would open it again and not take the turn. */
function runChosen(event: Event): void {
  event.preventDefault()
  if (chosen) registry.run(chosen)
  chosen = null
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="quiet trigger">{{ label }}<ChevronDown /></DropdownMenuTrigger>
    <DropdownMenuContent
      class="shortcut-menu"
      align="start"
      :side-offset="4"
      :collision-padding="8"
      @close-auto-focus="runChosen"
    >
      <DropdownMenuItem
        v-for="shortcut in shortcuts()"
        :key="shortcut.id"
        class="row"
        :class="{ muted: shortcut.barred }"
        @select="chosen = shortcut"
      >
        <span class="grow">
          <span class="row"
            ><span class="clip">{{ shortcut.label }}</span></span
          >
          <span v-if="shortcut.barred" class="small">{{ shortcut.barred }}</span>
        </span>
        <KeyCap v-if="shortcut.key" :keys="shortcut.key" aria-hidden="true" />
      </DropdownMenuItem>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style scoped>
.trigger {
  flex: none;
  gap: 0.15rem;
  padding-inline: var(--s2) var(--s1);
}
:global(.shortcut-menu) {
  z-index: 10;
  width: 23rem;
  padding: var(--s1);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
  outline: none;
}
[role='menuitem'] {
  padding: 0.3rem var(--s2);
  border-radius: var(--radius);
  outline: none;
  cursor: pointer;
}
[data-highlighted] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
</style>

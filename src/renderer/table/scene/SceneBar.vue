<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { formatClock } from '@core/time'
import { useShortcuts, type Shortcut } from '../../app/shortcuts'
import ShortcutButton from '../../ui/ShortcutButton.vue'
import { characterDeeds, ropeDeeds, type Company } from '../../deeds/deed-shortcuts'
import ShortcutMenu from '../../ui/ShortcutMenu.vue'
import { useTable } from '../use-table'
import { orderShortcuts } from './order-shortcuts'
import { revealShortcuts, sceneShortcuts, seatShortcuts, threatShortcut } from './scene-shortcuts'

const { endScene } = defineProps<{ endScene: Shortcut }>()
const table = useTable()
const { sceneId, scene, actor } = table

const company: Company = { sceneId, one: () => (actor.value ? [actor.value.id] : []), all: () => scene.value.order }
const menus: Readonly<Record<string, () => Shortcut[]>> = {
  Character: () => [...characterDeeds(company), ...seatShortcuts(table)],
  Ropes: () => ropeDeeds(company),
  Order: () => orderShortcuts(table),
  Scene: () => [...sceneShortcuts(table), endScene],
  Players: () => revealShortcuts(table),
}
const threat = threatShortcut(table)
const time = computed(() => formatClock(scene.value.time))
const threatened = computed(() => scene.value.threatened)
useShortcuts(() => [threat, ...Object.values(menus).flatMap((shortcuts) => shortcuts())])
</script>

<template>
  <div class="bar row">
    <ShortcutMenu v-for="(shortcuts, label) in menus" :key="label" :label :shortcuts />
    <span class="grow clip small muted time" title="This scene’s own time">{{ time }}</span>
    <ShortcutButton class="quiet" :shortcut="threat" :aria-pressed="threatened">
      <Swords />{{ threatened ? 'Threatened' : 'Calm' }}
    </ShortcutButton>
  </div>
</template>

<style scoped>
.bar {
  gap: var(--s1);
}
.time {
  text-align: end;
}
</style>

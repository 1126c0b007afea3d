<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from './campaign-store'
import { useNavigation } from './navigation'
import { SCREENS } from './screens'
import { useShortcuts } from './shortcuts'

const store = useCampaign()
const navigation = useNavigation()
const current = computed(() => SCREENS.find(({ id }) => id === navigation.screen) ?? SCREENS[0])

useShortcuts([
  ...SCREENS.map(({ id, label, key }) => ({
    id: `go-${id}`,
    label: `Go to ${label}`,
    group: 'Screens',
    key,
    run: () => navigation.go(id),
  })),
  { id: 'undo', label: 'Undo', group: 'Everywhere', key: '$mod+z', run: () => store.travel('undo') },
  { id: 'redo', label: 'Redo', group: 'Everywhere', key: '$mod+Shift+z', run: () => store.travel('redo') },
])
</script>

<template>
  <div class="shell">
    <header class="row">
      <strong>Belay</strong>
      <nav class="row" aria-label="Screens">
        <button
          v-for="screen in SCREENS"
          :key="screen.id"
          class="quiet"
          :aria-current="screen === current ? 'page' : undefined"
          @click="navigation.go(screen.id)"
        >
          {{ screen.label }}
        </button>
      </nav>
    </header>
    <main><component :is="current?.component" /></main>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 2.75rem minmax(0, 1fr) / minmax(0, 1fr);
  height: 100vh;
}
header {
  padding: 0 var(--s4);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
main {
  overflow: auto;
}
</style>

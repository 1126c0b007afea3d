<script setup lang="ts">
import { CircleHelp, Command, Moon, Sun, SunMoon } from '@lucide/vue'
import { useTitle } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { formatClock } from '@core/time'
import { unitSymbol } from '@core/units'
import LogoMark from '../ui/LogoMark.vue'
import { useCampaign } from './campaign-store'
import CommandPalette from './CommandPalette.vue'
import HistoryButtons from './HistoryButtons.vue'
import KeyList from './KeyList.vue'
import { useNavigation } from './navigation'
import { SCREENS } from './screens'
import { useShortcuts } from './shortcuts'
import { THEMES, useTheme } from './theme'

const THEME_ICONS = { system: SunMoon, light: Sun, dark: Moon }

const store = useCampaign()
const navigation = useNavigation()
const theme = useTheme()
const overlay = shallowRef<'keys' | 'palette' | null>(null)

const current = computed(() => SCREENS.find(({ id }) => id === navigation.screen) ?? SCREENS[0])
const otherUnits = computed(() => (store.units === 'feet' ? 'metres' : 'feet'))
const nextTheme = computed(() => THEMES[THEMES.indexOf(theme.value) + 1] ?? THEMES[0])
useTitle(() => `${store.settings.name} · Belay`)

function switchUnits(): void {
  void store.send({ type: 'edit-desk', change: { units: otherUnits.value } })
}

const group = 'Everywhere'
useShortcuts(() => [
  ...SCREENS.map(({ id, label }, index) => ({
    id: `go-${id}`,
    label: `Go to ${label}`,
    group: 'Screens',
    key: `Alt+Digit${index + 1}`,
    run: () => navigation.go(id),
  })),
  { id: 'palette', label: 'Find a command', group, key: '$mod+k', run: () => (overlay.value = 'palette') },
  { id: 'keys', label: 'List every key', group, key: '[Shift]+?', run: () => (overlay.value = 'keys') },
  { id: 'units', label: `Show lengths in ${otherUnits.value}`, group, key: 'Alt+KeyU', run: switchUnits },
  ...THEMES.map((id) => ({ id: `theme-${id}`, label: `Use the ${id} theme`, group, run: () => (theme.value = id) })),
])
</script>

<template>
  <div class="shell">
    <header class="row">
      <LogoMark />
      <nav class="row" aria-label="Screens">
        <button
          v-for="(screen, index) in SCREENS"
          :key="screen.id"
          :title="`Alt+${index + 1}`"
          :aria-current="screen === current ? 'page' : undefined"
          @click="navigation.go(screen.id)"
        >
          {{ screen.label }}
        </button>
      </nav>
      <p class="row grow campaign">
        <strong class="clip" dir="auto" :title="store.settings.name">{{ store.settings.name }}</strong>
        <span class="muted clock" title="The campaign’s clock">{{ formatClock(store.campaign.clock) }}</span>
      </p>
      <HistoryButtons />
      <button
        class="quiet icon"
        :aria-label="`Lengths in ${unitSymbol(store.units)}: switch to ${otherUnits}`"
        :title="`Switch to ${otherUnits}`"
        @click="switchUnits"
      >
        {{ unitSymbol(store.units) }}
      </button>
      <button
        class="quiet icon"
        :aria-label="`Theme: ${theme}. Switch to ${nextTheme}`"
        :title="`Theme: ${theme}`"
        @click="theme = nextTheme"
      >
        <component :is="THEME_ICONS[theme]" />
      </button>
      <button class="quiet icon" aria-label="Find a command" title="Find a command" @click="overlay = 'palette'">
        <Command />
      </button>
      <button class="quiet icon" aria-label="List every key" title="List every key (?)" @click="overlay = 'keys'">
        <CircleHelp />
      </button>
    </header>
    <main><component :is="current?.component" /></main>
    <KeyList v-if="overlay === 'keys'" @close="overlay = null" />
    <CommandPalette v-if="overlay === 'palette'" @close="overlay = null" />
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 2.75rem minmax(0, 1fr) / minmax(0, 1fr);
  height: 100vh;
}
header {
  gap: var(--s1);
  padding: 0 var(--s3) 0 var(--s4);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
nav {
  flex: none;
  align-self: stretch;
  align-items: stretch;
  gap: 0;
  margin-left: var(--s2);
}
nav button {
  padding: 0 0.7rem;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--muted);
  outline-offset: -3px;
}
nav button:hover {
  color: var(--ink);
}
nav button[aria-current] {
  color: var(--ink);
  box-shadow: inset 0 -3px var(--accent);
}
.campaign {
  justify-content: flex-end;
  margin: 0 var(--s2);
  padding-right: var(--s4);
  border-right: 1px solid var(--line);
  overflow: hidden;
}
.campaign strong {
  font-weight: 600;
}
.clock {
  flex: none;
}
main {
  position: relative;
  overflow: auto;
}
</style>

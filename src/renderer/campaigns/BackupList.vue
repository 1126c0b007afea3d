<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computedAsync, useInterval } from '@vueuse/core'
import { computed } from 'vue'
import type { Occasion } from '@core/library'
import { bridge } from '../app/bridge'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ShortcutButton from '../ui/ShortcutButton.vue'
import { useLibrary } from './use-library'
import { formatHoldings, formatMoment } from './wording'

const OCCASIONS: Readonly<Record<Occasion, string>> = {
  opening: 'On opening',
  play: 'During play',
  migration: 'Before an upgrade',
  restore: 'Before a restore',
  copy: 'Saved as a copy',
}

/** Backups are taken in the background, and announce nothing. */
const LOOK_AGAIN_MS = 4000

const { file } = defineProps<{ file: string }>()
const library = useLibrary()
const tick = useInterval(LOOK_AGAIN_MS)

const backups = computedAsync(async () => {
  void [tick.value, library.busy]
  const result = await bridge.call('backup.list', { file })
  return result.ok ? result.value : null
})

/** By backup. The newest that can be read has the key, and the rest are in the palette. */
const restoring = computed(() => {
  const readable = backups.value?.filter(({ holds }) => holds) ?? []
  return new Map(
    readable.map((backup, index): [string, Shortcut] => [
      backup.id,
      {
        id: `restore-${backup.id}`,
        label: `Restore the backup of ${formatMoment(backup.takenAt)}`,
        group: 'Campaigns',
        key: index === 0 ? 'Shift+R' : undefined,
        run: () => library.restore(file, backup),
      },
    ]),
  )
})
useShortcuts(() => [...restoring.value.values()])
</script>

<template>
  <section class="stack">
    <div>
      <h3>Backups</h3>
      <p class="muted small">
        Taken on opening and every 15 minutes of play. Restoring one keeps what it replaces, as a backup.
      </p>
    </div>
    <p v-if="backups?.length === 0" class="empty">No backups yet. The first is taken a few seconds after opening.</p>
    <ul v-else aria-label="Backups">
      <li v-for="backup in backups" :key="backup.id" class="row">
        <p class="when">
          {{ formatMoment(backup.takenAt) }}
          <span class="muted small">{{ OCCASIONS[backup.occasion] }}</span>
        </p>
        <template v-if="backup.holds">
          <p class="grow">
            {{ formatHoldings(backup.holds) }}
            <span v-if="backup.holds.lastStep" class="muted small clip">Last step: {{ backup.holds.lastStep }}</span>
            <span v-if="backup.holds.scenes.length > 0" class="muted small clip">
              Scenes: {{ backup.holds.scenes.join(', ') }}
            </span>
          </p>
          <ShortcutButton :shortcut="restoring.get(backup.id)!">Restore</ShortcutButton>
          <button
            class="quiet icon"
            aria-label="Download this backup"
            title="Download this backup"
            @click="library.saveCopy(file, backup)"
          >
            <Download />
          </button>
        </template>
        <p v-else class="muted grow">This Belay cannot read it.</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  padding: 0;
}
li {
  padding: var(--s2) 0;
  border-top: 1px solid var(--line);
}
li span {
  display: block;
}
.when {
  flex: 0 0 13rem;
}
</style>

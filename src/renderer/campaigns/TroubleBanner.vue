<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Trouble } from '@core/library'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import ShortcutButton from '../ui/ShortcutButton.vue'
import { useLibrary } from './use-library'
import { formatHoldings, formatMoment } from './wording'

const { trouble } = defineProps<{ trouble: Trouble }>()
const library = useLibrary()

const rescue = computed((): Shortcut | null => {
  const { file, backup } = trouble
  if (!backup) return null
  const run = (): unknown => library.restore(file, backup)
  return { id: 'rescue', label: 'Open that backup', group: 'Campaigns', key: 'Alt+KeyR', run }
})
useShortcuts(() => (rescue.value ? [rescue.value] : []))
</script>

<template>
  <section class="panel" role="alert">
    <TriangleAlert class="sign" />
    <div class="stack grow">
      <p>
        <strong>{{ trouble.headline }}</strong>
        {{ trouble.reason }}
      </p>
      <p class="muted small">{{ trouble.file }}</p>
      <p v-if="trouble.backup?.holds">
        The newest good backup is from {{ formatMoment(trouble.backup.takenAt) }}:
        {{ formatHoldings(trouble.backup.holds) }}.
      </p>
      <div class="row">
        <ShortcutButton v-if="rescue" class="primary" :shortcut="rescue" />
        <button @click="library.arrange('trouble.dismiss', {})">Dismiss</button>
      </div>
    </div>
  </section>
</template>

<style scoped>
section {
  position: fixed;
  inset: auto 0 var(--s5);
  z-index: 90;
  display: flex;
  gap: var(--s3);
  width: min(44rem, 100vw - 2rem);
  margin: auto;
  padding: var(--s4);
  border-color: var(--bad);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
.stack {
  gap: var(--s2);
}
strong {
  display: block;
}
.sign {
  flex: none;
  color: var(--bad);
}
</style>

<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import type { Basis } from '@core/rulebook/book'
import { BASIS_LABELS } from '@core/rulebook/find-rule'

defineProps<{ basis: Basis }>()
</script>

<template>
  <span v-if="basis === 'assumed'" class="chip warn"><CircleHelp />{{ BASIS_LABELS[basis] }}</span>
  <span v-else class="muted small">{{ BASIS_LABELS[basis] }}</span>
</template>

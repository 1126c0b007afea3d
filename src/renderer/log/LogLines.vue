<script setup lang="ts">
import { computed } from 'vue'
import type { Entry } from '@core/log/event'
import { narrate } from '@core/log/narrate'
import { useCampaign } from '../app/campaign-store'
import LogLine from './LogLine.vue'

const { entry } = defineProps<{ entry: Entry }>()
const store = useCampaign()
const lines = computed(() => narrate(entry, store.units))
</script>

<template>
  <LogLine v-for="(line, index) in lines" :key="index" :line :ruleset="entry.ruleset" />
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { logAsMarkdown } from '@core/exports/markdown'
import { useCampaign } from '../app/campaign-store'
import ExportButton from './ExportButton.vue'
import { LOG, useExport } from './use-export'

const { sceneId = null, sessionId = null } = defineProps<{ sceneId?: string | null; sessionId?: string | null }>()
const store = useCampaign()
const { busy, save } = useExport()

const what = computed(() => (sceneId ? 'this scene’s log' : sessionId ? 'this game session’s log' : 'the whole log'))

function run(): void {
  const { campaign, settings } = store
  const title = campaign.find('scene', sceneId ?? '')?.name ?? campaign.find('session', sessionId ?? '')?.title
  void save(title ?? `${settings.name} log`, 'md', logAsMarkdown(campaign, LOG, { sceneId, sessionId }))
}
</script>

<template>
  <ExportButton :label="`Export ${what} as Markdown`" :keys="sessionId ? 'x' : undefined" @run="run">
    <slot>{{ busy ? 'Writing…' : 'Markdown' }}</slot>
  </ExportButton>
</template>

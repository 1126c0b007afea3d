<script setup lang="ts">
import { campaignAsJson } from '@core/exports/campaign-json'
import { useCampaign } from '../app/campaign-store'
import ExportButton from './ExportButton.vue'
import { LOG, useExport } from './use-export'

const store = useCampaign()
const { busy, save } = useExport()
</script>

<template>
  <ExportButton
    label="Export the whole campaign as JSON"
    @run="save(store.settings.name, 'json', campaignAsJson(store.campaign, LOG))"
  >
    {{ busy ? 'Writing…' : 'Export as JSON' }}
  </ExportButton>
</template>

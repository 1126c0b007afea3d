<script setup lang="ts">
import { houseRulesAsJson } from '@core/exports/shared-file'
import { useCampaign } from '../app/campaign-store'
import ExportButton from './ExportButton.vue'
import { useExport } from './use-export'

const store = useCampaign()
const { save } = useExport()
</script>

<template>
  <ExportButton
    label="Save the house rules as a file to share"
    :barred="store.settings.houseRules[store.settings.ruleset]?.length ? null : 'There are no house rules yet.'"
    @run="save(`${store.settings.name} house rules`, 'json', [houseRulesAsJson(store.campaign)])"
  >
    Share
  </ExportButton>
</template>

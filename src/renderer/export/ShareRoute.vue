<script setup lang="ts">
import { routeAsJson } from '@core/exports/shared-file'
import type { Route } from '@core/route/route'
import ExportButton from './ExportButton.vue'
import { useExport } from './use-export'

const { route } = defineProps<{ route: Route }>()
const { save } = useExport()
</script>

<template>
  <ExportButton label="Save this route as a file to share" @run="save(route.name, 'json', [routeAsJson(route)])">
    Share
  </ExportButton>
</template>

<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef } from 'vue'
import { partyToCsv } from '@core/formats/spreadsheet/write'
import { useCampaign } from '../app/campaign-store'
import ExportButton from './ExportButton.vue'
import PartyPrintout from './PartyPrintout.vue'
import { useExport } from './use-export'

// `ids` are those whom the grid shows. Without them it is everyone.
const { ids = undefined } = defineProps<{ ids?: readonly string[] }>()
const store = useCampaign()
const { save } = useExport()

const who = computed(() => ids ?? [...store.campaign.all('sheet')].map(([id]) => id))
const barred = computed(() => (who.value.length > 0 ? null : 'There is nobody here yet.'))
const printing = shallowRef(false)

function saveCsv(): void {
  void save(`${store.settings.name} party`, 'csv', [partyToCsv(who.value.map((id) => store.campaign.get('sheet', id)))])
}

async function print(): Promise<void> {
  printing.value = true
  await nextTick()
  window.print()
}
useEventListener(window, 'afterprint', () => (printing.value = false))
</script>

<template>
  <div class="row">
    <ExportButton label="Export the party as CSV" :barred @run="saveCsv">CSV</ExportButton>
    <ExportButton label="Print the party sheet" keys="$mod+p" :barred @run="print">
      <template #icon><Printer aria-hidden="true" /></template>
      Print
    </ExportButton>
    <Teleport v-if="printing" to="body"><PartyPrintout :ids="who" /></Teleport>
  </div>
</template>

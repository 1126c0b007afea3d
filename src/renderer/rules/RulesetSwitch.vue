<script setup lang="ts">
import { RULESETS } from '@core/rulesets'
import { useCampaign } from '../app/campaign-store'

const store = useCampaign()

async function choose({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement
  await store.send({ type: 'edit-settings', change: { ruleset: select.value } })
  // A refusal leaves the campaign's own, and the menu must say so.
  select.value = store.settings.ruleset
}
</script>

<template>
  <select aria-label="Ruleset" :value="store.settings.ruleset" @change="choose">
    <option v-for="{ id, name } in RULESETS" :key="id" :value="id">{{ name }}</option>
  </select>
</template>

<script setup lang="ts">
import { useCampaign } from '../../app/campaign-store'

const { among, legend = 'Who' } = defineProps<{ among: readonly string[]; legend?: string }>()
const who = defineModel<readonly string[]>({ required: true })
const store = useCampaign()

function toggle(id: string): void {
  who.value = among.filter((one) => who.value.includes(one) !== (one === id))
}
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <div class="people">
      <label v-if="among.length > 2" class="row">
        <input
          type="checkbox"
          :checked="who.length === among.length"
          @change="who = who.length === among.length ? [] : among"
        />
        <i>Everyone</i>
      </label>
      <label v-for="id in among" :key="id" class="row" :title="store.campaign.find('sheet', id)?.name">
        <input type="checkbox" :checked="who.includes(id)" @change="toggle(id)" />
        <span class="clip">{{ store.campaign.find('sheet', id)?.name }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  grid-auto-rows: minmax(1.75rem, auto);
  column-gap: var(--s3);
  max-height: 11rem;
  padding-inline: 3px;
  overflow-y: auto;
}
</style>

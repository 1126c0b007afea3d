<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { MOST_IN_SCENE } from '@core/campaign/commands'
import { useCampaign } from '../app/campaign-store'
import { matcher } from '../ui/matches'

/** Past this many, a name is quicker to type than to find. */
const MANY = 24

const { among, legend = 'Who' } = defineProps<{ among: readonly string[]; legend?: string }>()
const who = defineModel<readonly string[]>({ required: true })
const store = useCampaign()

const query = shallowRef('')

const nameOf = (id: string): string => store.campaign.find('sheet', id)?.name ?? ''
const ticked = computed(() => new Set(who.value))
const found = computed(() => {
  const matches = matcher(query.value)
  return among.filter((id) => matches(nameOf(id)))
})
const shown = computed(() => found.value.slice(0, MOST_IN_SCENE))
const allTicked = computed(() => shown.value.length > 0 && shown.value.every((id) => ticked.value.has(id)))

function tick(ids: readonly string[], on: boolean): void {
  const changed = new Set(ids)
  who.value = among.filter((id) => (changed.has(id) ? on : ticked.value.has(id)))
}
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <p v-if="among.length > MANY" class="row find">
      <input v-model="query" class="grow" aria-label="Find by name" placeholder="Find by name" />
      <span class="small muted">{{ who.length }} ticked, {{ shown.length }} of {{ among.length }} shown</span>
    </p>
    <div class="people">
      <label v-if="among.length > 2" class="row">
        <input type="checkbox" :checked="allTicked" @change="tick(shown, !allTicked)" />
        <i>{{ shown.length === among.length ? 'Everyone' : 'Everyone shown' }}</i>
      </label>
      <label v-for="id in shown" :key="id" class="row">
        <input type="checkbox" :checked="ticked.has(id)" @change="tick([id], !ticked.has(id))" />
        <bdi>{{ nameOf(id) }}</bdi>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.find {
  margin-bottom: var(--s2);
}
.people {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  grid-auto-rows: minmax(1.75rem, auto);
  column-gap: var(--s3);
  max-height: 11rem;
  padding-inline: 3px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>

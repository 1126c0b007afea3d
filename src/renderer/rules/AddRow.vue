<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { parseNumber } from '../ui/parse-number'
import { newRowId, setHouseRule, unitWord } from './house-rules'

const { tableId, noun } = defineProps<{ tableId: string; noun: string }>()

const store = useCampaign()
const table = computed(() => store.rulebook.book[tableId]!)
const unit = computed(() => unitWord(table.value.unit, store.units))
const name = shallowRef('')
const typed = shallowRef('')
const problem = shallowRef<string | null>(null)

watch([name, typed], () => (problem.value = null))

async function add(): Promise<string | null> {
  const { rows, unit } = table.value
  const label = name.value.trim()
  if (!label) return 'Give it a name.'
  if (Object.values(rows).some((row) => row.label.toLowerCase() === label.toLowerCase())) {
    return `There is already a ${noun} of that name.`
  }
  const value = parseNumber(typed.value) ?? NaN
  return setHouseRule({ table: tableId, row: newRowId(label, rows), label, value }, unit)
}

async function submit(): Promise<void> {
  problem.value = await add()
  if (!problem.value) name.value = typed.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <input
      v-model="name"
      class="name"
      maxlength="200"
      dir="auto"
      :aria-label="`New ${noun}`"
      :placeholder="`New ${noun}`"
    />
    <input v-model="typed" size="7" inputmode="decimal" :aria-label="`Its ${unit}`" :placeholder="unit" />
    <button><Plus />Add {{ noun }}</button>
    <span v-if="problem" class="problem" role="alert">{{ problem }}</span>
  </form>
</template>

<style scoped>
form {
  padding: var(--s2) var(--s4);
  border-top: 1px solid var(--line);
}
.name {
  width: 16rem;
}
button {
  flex: none;
}
</style>

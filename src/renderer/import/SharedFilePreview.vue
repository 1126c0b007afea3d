<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { commandToAdd, gapsIn, type SharedFile } from '@core/exports/shared-file'
import { Refusal } from '@core/refusal'
import { rowOf, type Book } from '@core/rulebook/book'
import { findRuleset } from '@core/rulesets'
import { count } from '@core/words'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useLibrary } from '../campaigns/use-library'
import SceneDrawing from '../drawing/SceneDrawing.vue'

const { file } = defineProps<{ file: SharedFile }>()
const emit = defineEmits<{ done: [] }>()
const store = useCampaign()
const navigation = useNavigation()
const library = useLibrary()
const problem = shallowRef<string | null>(null)

const changes = computed(() => {
  if (file.belay !== 'house-rules') return []
  const book: Book = findRuleset(file.ruleset)?.book ?? {}
  return file.houseRules.map(({ table, row, value, label }) => {
    const printed = rowOf(book, table, row)
    const now = file.ruleset === store.settings.ruleset ? rowOf(store.rulebook.book, table, row) : printed
    const show = (amount: number): string | number => printed?.options?.[amount] ?? amount
    const title = book[table]?.title ?? table
    return { title, label: printed?.label ?? label ?? row, now: now ? show(now.value) : '—', then: show(value) }
  })
})

async function add(): Promise<void> {
  if (file.belay === 'campaign') return void library.arrange('campaign.import', file)
  try {
    const result = await store.attempt(commandToAdd(file, store.rulebook))
    if (!result?.ok) return void (problem.value = result?.reason ?? null)
    emit('done')
    await navigation.go(file.belay === 'route' ? 'routes' : 'rules', result.value.created[0])
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    problem.value = error.message
  }
}
</script>

<template>
  <section class="panel stack">
    <template v-if="file.belay === 'route'">
      <h2 class="clip">Route: {{ file.route.name }}</h2>
      <div class="drawing"><SceneDrawing :parts="file.route.parts" :units="store.units" /></div>
      <p v-for="gap in gapsIn(file.route, store.rulebook)" :key="gap" class="small">{{ gap }}</p>
    </template>

    <template v-else-if="file.belay === 'house-rules'">
      <h2>{{ count(changes.length, 'house rule') }}</h2>
      <table>
        <thead>
          <tr>
            <th>Table</th>
            <th>Row</th>
            <th>Now</th>
            <th>In the file</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ title, label, now, then }, index) in changes" :key="index">
            <td>{{ title }}</td>
            <td>{{ label }}</td>
            <td>{{ now }}</td>
            <td>{{ then }}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">Lengths are in feet. Your other house rules stay as they are.</p>
    </template>

    <template v-else>
      <h2 class="clip">Campaign: {{ file.settings.name }}</h2>
      <p>
        {{ count(Object.keys(file.records.sheet).length, 'character') }},
        {{ count(Object.keys(file.records.route).length, 'route') }},
        {{ count(Object.keys(file.records.scene).length, 'open scene') }} and a log of
        {{ count(file.log.length, 'entry', 'entries') }}.
      </p>
      <p class="muted small">It becomes a campaign of its own. The one that is open now is not changed.</p>
    </template>

    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="row">
      <button type="button" class="primary" :disabled="library.busy" @click="add">
        Add {{ { route: 'the route', 'house-rules': 'the house rules', campaign: 'the campaign' }[file.belay] }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.drawing {
  display: grid;
  height: 20rem;
}
</style>

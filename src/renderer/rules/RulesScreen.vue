<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { inUnits } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useShortcuts } from '../app/shortcuts'
import ShareHouseRules from '../export/ShareHouseRules.vue'
import SearchBox from '../ui/SearchBox.vue'
import RuleChapter from './RuleChapter.vue'
import RulesetSwitch from './RulesetSwitch.vue'
import RuleTable from './RuleTable.vue'
import { chaptersToShow, SCOPES, tablesToShow, type Scope } from './sections'

const store = useCampaign()
const navigation = useNavigation()
const reading = useTemplateRef('reading')

const query = shallowRef('')
const scope = shallowRef<Scope>('all')
const marked = shallowRef<string | null>(null)

const filter = computed(() => ({ query: query.value, scope: scope.value, units: store.units }))
const tables = computed(() => tablesToShow(store.rulebook, filter.value))
const chapters = computed(() => chaptersToShow(store.rulebook, filter.value))
const contents = computed(() => [...tables.value, ...chapters.value])

async function mark(id: string): Promise<void> {
  marked.value = id
  await nextTick()
  reading.value?.querySelector(`[data-rule="${CSS.escape(id)}"]`)?.scrollIntoView({ block: 'start' })
}

/** Goes to a table or a ruling, even one that the search hides. */
function show(id: string | null): void {
  if (id === null) return
  query.value = ''
  scope.value = 'all'
  void mark(id)
}

watch(() => navigation.subject, show, { immediate: true })
watch([query, scope], () => reading.value?.scrollTo(0, 0), { flush: 'sync' })

useShortcuts(() =>
  contents.value.map(({ id, title }) => ({
    id: `look-up-${id}`,
    label: `Look up: ${title}`,
    group: 'Rules',
    run: () => mark(id),
  })),
)
</script>

<template>
  <div class="page stack rules">
    <div class="row">
      <h1>Rules</h1>
      <RulesetSwitch />
      <SearchBox v-model="query" label="Search the rules" group="Rules" />
      <select v-model="scope" aria-label="Show">
        <option v-for="(label, id) in SCOPES" :key="id" :value="id">{{ label }}</option>
      </select>
      <span class="grow" />
      <ShareHouseRules />
    </div>
    <div class="body">
      <nav aria-label="Contents">
        <button
          v-for="{ id, title } in contents"
          :key="id"
          class="quiet"
          :aria-current="id === marked || undefined"
          @click="mark(id)"
        >
          {{ title }}
        </button>
      </nav>
      <div
        ref="reading"
        class="reading"
        tabindex="0"
        role="region"
        :aria-label="`The ${store.rulebook.ruleset.name} rules`"
      >
        <div class="stack">
          <div v-if="!query && scope === 'all'">
            <p>{{ inUnits(store.rulebook.ruleset.summary, store.units) }}</p>
            <p class="muted small">
              Change any value to make it a house rule. It applies from the next roll, and undo takes it back.
            </p>
          </div>
          <RuleTable
            v-for="table in tables"
            :key="`${store.settings.ruleset} ${table.id}`"
            :table="table"
            :data-rule="table.id"
            :aria-current="table.id === marked || undefined"
            @show="show"
          />
          <RuleChapter
            v-for="chapter in chapters"
            :key="chapter.id"
            :chapter="chapter"
            :marked="marked"
            :data-rule="chapter.id"
          />
          <p v-if="contents.length === 0" class="panel empty">
            {{ scope === 'house' && !query ? 'This campaign has no house rules yet.' : 'No rule matches that.' }}
          </p>
          <p class="muted small">Source: {{ store.rulebook.ruleset.credit }}</p>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.rules {
  height: 100%;
  padding-bottom: 0;
}
h1 {
  margin-right: var(--s2);
}
.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr);
  gap: var(--s4);
  min-height: 0;
}
nav {
  padding-bottom: var(--s4);
  overflow: auto;
}
nav button {
  display: flex;
  justify-content: flex-start;
  width: 100%;
  padding-block: 0.2rem;
  font-weight: 450;
  text-align: start;
  outline-offset: -2px;
}
.reading {
  position: relative;
  padding-bottom: var(--s4);
  overflow: auto;
  scroll-padding-top: var(--s4);
  outline-offset: -2px;
}
.reading :deep([data-rule][aria-current]) {
  border-radius: var(--radius);
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>

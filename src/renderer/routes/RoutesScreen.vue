<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { Route } from '@core/route/route'
import { count } from '@core/words'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { useShortcuts, type Shortcut } from '../app/shortcuts'
import { matcher } from '../ui/matches'
import SearchBox from '../ui/SearchBox.vue'
import ShortcutButton from '../ui/ShortcutButton.vue'
import { newPart } from './new-part'
import RouteEditor from './RouteEditor.vue'
import { sectionsOf, unusedName, useShelf } from './shelf'

const store = useCampaign()
const navigation = useNavigation()
const shelf = useShelf()
const list = useTemplateRef('list')

const query = shallowRef('')
const wanted = shallowRef(navigation.subject)
const added = shallowRef<string | null>(null)
/** Counts the editors opened. A ready route that becomes a copy keeps its editor, and so the GM's place in a field. */
const visit = shallowRef(0)
let copyInHand: string | null = null

const chosen = computed(() => shelf.value.find(({ id }) => id === wanted.value) ?? shelf.value[0])
const shown = computed(() => {
  const matches = matcher(query.value)
  return shelf.value.filter(({ route }) => matches(route.name, route.notes))
})

watch(
  () => chosen.value?.id ?? '',
  async (id) => {
    if (id !== copyInHand) visit.value++
    copyInHand = null
    // The first route stands in for one that has gone, and must stay chosen when a new name moves it.
    wanted.value = id
    await nextTick()
    list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
  },
  { immediate: true },
)

function follow(copy: string): void {
  wanted.value = copyInHand = copy
}

async function add(route: Route): Promise<void> {
  const taken = shelf.value.map((one) => one.route.name)
  const update = await store.send({ type: 'save-route', route: { ...route, name: unusedName(route.name, taken) } })
  if (!update) return
  query.value = ''
  wanted.value = added.value = update.created[0] ?? null
}

function choose(id: string | undefined): void {
  added.value = null
  if (id) wanted.value = id
}

const neighbour = (by: number): void =>
  choose(shown.value[shown.value.findIndex(({ id }) => id === chosen.value?.id) + by]?.id)

const group = 'Routes'
const create: Shortcut = {
  id: 'new-route',
  label: 'New route',
  group,
  key: 'n',
  run: () => add({ name: 'New route', notes: '', parts: [newPart(store.rulebook.book, 'climb')] }),
}
useShortcuts([
  create,
  { id: 'previous-route', label: 'Previous route', group, key: 'ArrowUp', run: () => neighbour(-1) },
  { id: 'next-route', label: 'Next route', group, key: 'ArrowDown', run: () => neighbour(1) },
])
</script>

<template>
  <div class="page routes">
    <div class="stack">
      <div class="row">
        <h1 class="grow">Routes</h1>
        <ShortcutButton :shortcut="create"><Plus />New</ShortcutButton>
      </div>
      <SearchBox v-model="query" class="find" label="Find a route" :group />
      <nav ref="list" aria-label="Routes">
        <template v-for="{ heading, routes } in sectionsOf(shown)" :key="heading">
          <h2 class="muted small">{{ heading }}</h2>
          <button
            v-for="{ id, route } in routes"
            :key="id"
            :class="{ quiet: id !== chosen?.id }"
            :aria-current="id === chosen?.id || undefined"
            :title="`${route.name}: ${count(route.parts.length, 'part')}`"
            @click="choose(id)"
          >
            <span class="clip" dir="auto">{{ route.name }}</span>
          </button>
        </template>
        <p v-if="shown.length === 0" class="muted">No route matches that.</p>
      </nav>
    </div>
    <RouteEditor
      v-if="chosen"
      :key="visit"
      :shelved="chosen"
      :unnamed="chosen.id === added"
      @copy="add"
      @copied="follow"
    />
  </div>
</template>

<style scoped>
.routes {
  display: grid;
  grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr);
  gap: var(--s4);
  height: 100%;
}
.stack > .find {
  width: auto;
}
nav {
  overflow-y: auto;
}
h2 {
  margin-bottom: var(--s1);
}
button + h2 {
  margin-top: var(--s3);
}
nav button {
  display: flex;
  justify-content: start;
  width: 100%;
  outline-offset: -2px;
}
nav .quiet {
  font-weight: 400;
}
</style>

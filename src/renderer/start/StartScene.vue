<script setup lang="ts">
import { Bird, Mountain, Redo2, Route as RouteIcon, Waves } from '@lucide/vue'
import { computed, shallowReactive, shallowRef, useTemplateRef } from 'vue'
import { partLabel } from '@core/route/part-label'
import type { Part, Route } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import { useNavigation } from '../app/navigation'
import { isPress } from '../app/use-keys'
import SceneDrawing from '../drawing/SceneDrawing.vue'
import DifficultyFields from '../routes/DifficultyFields.vue'
import { newPart } from '../routes/new-part'
import { unusedName, useShelf } from '../routes/shelf'
import SizeFields from '../routes/SizeFields.vue'
import SlipSwitch from '../routes/SlipSwitch.vue'
import { usualParty } from '../routes/usual-party'
import BaseDialog from '../ui/BaseDialog.vue'
import KeyCap from '../ui/KeyCap.vue'
import RoutePicker from './RoutePicker.vue'
import WhoGoes from './WhoGoes.vue'

const { routeId = null } = defineProps<{ routeId?: string | null }>()
const emit = defineEmits<{ close: [] }>()

const KINDS = {
  climb: { label: 'Climb', icon: Mountain },
  dive: { label: 'Dive', icon: Waves },
  jump: { label: 'Jump', icon: Redo2 },
  flight: { label: 'Flight', icon: Bird },
  route: { label: 'Route', icon: RouteIcon },
}
const WHO_KEY = 'Alt+KeyG'

const store = useCampaign()
const navigation = useNavigation()
const shelf = useShelf()
const goers = useTemplateRef('goers')

const kind = shallowRef<keyof typeof KINDS>(routeId ? 'route' : 'climb')
const picked = shallowRef(routeId ?? shelf.value[0]?.id ?? '')
const quick = shallowReactive({
  climb: newPart(store.rulebook.book, 'climb'),
  dive: { ...newPart(store.rulebook.book, 'water'), depth: 30, farSide: false } as Part,
  jump: newPart(store.rulebook.book, 'gap'),
  flight: newPart(store.rulebook.book, 'air'),
})
const who = shallowRef(usualParty(store.campaign).filter((id) => !store.campaign.find('seat', id)))
const hidden = shallowRef<readonly string[]>([])
const threatened = shallowRef(false)
const typedName = shallowRef('')
const problem = shallowRef<string | null>(null)
let sending = false

const part = computed(() => (kind.value === 'route' ? null : quick[kind.value]))
const route = computed<Route>(() => {
  const shelved = part.value ? undefined : shelf.value.find(({ id }) => id === picked.value)
  return shelved?.route ?? { name: KINDS[kind.value].label, notes: '', parts: [part.value ?? quick.climb] }
})
const labels = computed(() => route.value.parts.map((one) => partLabel(one, store.units, store.rulebook.book)))
const usualName = computed(() => {
  const taken = [...store.campaign.all('scene')].map(([, { name }]) => name)
  return unusedName(route.value.name, taken)
})

function change(fields: Partial<Part>): void {
  if (kind.value !== 'route') quick[kind.value] = { ...quick[kind.value], ...fields } as Part
}

async function start(): Promise<void> {
  if (who.value.length === 0) {
    problem.value = 'Tick who goes.'
    return goers.value?.focus()
  }
  if (sending) return
  sending = true
  problem.value = await store.refusalOf({
    type: 'start-scene',
    name: typedName.value.trim() || usualName.value,
    route: route.value,
    who: who.value,
    hidden: [...hidden.value],
    threatened: threatened.value,
  })
  sending = false
  if (problem.value) return
  emit('close')
  await navigation.go('table')
}

/** A number typed as the form opens is the size. */
function aimAtSize({ key, target }: KeyboardEvent): void {
  if (!/^\d$/.test(key)) return
  const size = (target as HTMLInputElement).form?.querySelector<HTMLInputElement>('input[inputmode]')
  size?.focus()
  size?.select()
}

function onKey(event: KeyboardEvent): void {
  if (!isPress(event, WHO_KEY)) return
  event.preventDefault()
  goers.value?.focus()
}
</script>

<template>
  <BaseDialog title="Start a scene" width="72rem" @close="emit('close')" @submit="start" @keydown="onKey">
    <div class="halves">
      <div class="stack what">
        <div class="kinds" role="radiogroup" aria-label="Kind of scene" @keydown="aimAtSize">
          <label v-for="({ label, icon }, id) in KINDS" :key="id" class="row">
            <input v-model="kind" type="radio" name="kind" :value="id" :autofocus="id === kind" />
            <component :is="icon" />{{ label }}
          </label>
        </div>
        <template v-if="part && part.kind !== 'ground'">
          <SizeFields :key="kind" :part :fixed-kind="false" @change="change" />
          <DifficultyFields :part @change="change" />
          <SlipSwitch :part />
        </template>
        <RoutePicker v-else v-model="picked" :route />
        <div class="preview"><SceneDrawing :parts="route.parts" :units="store.units" :part-labels="labels" /></div>
      </div>
      <WhoGoes
        ref="goers"
        v-model:who="who"
        v-model:hidden="hidden"
        :parts="route.parts"
        :threatened
        :jump-key="WHO_KEY"
      />
    </div>
    <template #actions>
      <label class="row">
        <span class="muted">Name</span>
        <input v-model="typedName" maxlength="200" autocomplete="off" :placeholder="usualName" />
      </label>
      <label class="row threat"><input v-model="threatened" type="checkbox" />Threatened</label>
      <p class="grow problem" role="alert">{{ problem }}</p>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary">Start<KeyCap keys="Enter" aria-hidden="true" /></button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
  gap: var(--s5);
  height: min(39rem, 100vh - 11.5rem);
}
.what {
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
}
.preview {
  display: grid;
  flex: 1 0 14rem;
}
.kinds {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--s2);
}
.kinds label {
  position: relative;
  justify-content: center;
  padding: var(--s2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  font-weight: 560;
}
.kinds input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border: 0;
  background: none;
  appearance: none;
  cursor: pointer;
}
.kinds label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
  box-shadow: inset 0 -3px var(--accent);
}
.kinds svg {
  width: 1.2em;
  height: 1.2em;
}
.threat {
  margin-inline: var(--s3);
}
</style>

<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { FATIGUE_LEVELS } from '@core/character/body'
import { hitPoints } from '@core/character/health'
import { courseOf } from '@core/route/course'
import { partName } from '@core/route/part-label'
import { WAYS, type Way } from '@core/route/place'
import type { Overruling } from '@core/scene/overrule'
import { capitalised } from '@core/words'
import { useCampaign } from '../app/campaign-store'
import LengthInput from '../ui/LengthInput.vue'
import NumberInput from '../ui/NumberInput.vue'
import DeedDialog from './DeedDialog.vue'

const TALLIES = { hp: 'Hit points', nonlethal: 'Nonlethal', exertion: 'Exertion', breath: 'Rounds of breath' } as const
const CONDITIONS = { prone: 'Prone', senseless: 'Unconscious', stable: 'Stable' } as const
const WAY_LABELS: Readonly<Record<Way, string>> = {
  route: 'On the route',
  'near-wall': 'On the near wall',
  floor: 'At the bottom',
  'far-wall': 'On the far wall',
}

const { sceneId, who } = defineProps<{ sceneId: string | null; who: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()

function valuesOf(id: string): Overruling {
  const character = store.campaign.character(id)
  const { body } = character
  return { ...body, ...store.campaign.find('seat', id)?.place, hp: hitPoints(character), breath: body.breath?.left }
}

/** What they all have in common. The other fields start blank. */
function sharedValues(): Overruling {
  const [first = {}, ...others] = who.map(valuesOf)
  const isShared = (name: keyof Overruling): boolean => others.every((other) => other[name] === first[name])
  return Object.fromEntries(Object.entries(first).filter(([name]) => isShared(name as keyof Overruling)))
}

const before = sharedValues()
const form = shallowReactive({ ...before })
const parts = sceneId === null ? [] : store.campaign.get('scene', sceneId).route.parts
const legs = computed(() => (form.part === undefined ? undefined : courseOf(parts)[form.part]))
const part = computed(() => legs.value?.[form.way ?? 'route']?.part)
const lengths = computed(() => [
  ['along', part.value?.kind === 'climb' ? 'Climbed so far' : 'Along the part'] as const,
  ...(part.value?.kind === 'water' ? [['depth', 'Depth'] as const] : []),
  ...(part.value?.kind === 'air' ? [['altitude', 'Altitude'] as const] : []),
])
const holdsBreath = who.every((id) => store.campaign.get('body', id).breath)

function toStartOf(way: Way): void {
  Object.assign(form, { way, along: 0, depth: undefined, altitude: undefined })
}

function deed(chosen: string[]): DeedInput | null {
  const changed = Object.entries(form).filter(
    ([name, value]) => value !== undefined && value !== before[name as keyof Overruling],
  )
  if (changed.length === 0) return null
  // On another part the same figure is another place.
  const moved = form.part !== before.part || form.way !== before.way
  const values = { ...(moved && { along: form.along, depth: form.depth }), ...Object.fromEntries(changed) }
  return { type: 'overrule', who: chosen, values }
}
</script>

<template>
  <DeedDialog title="Conditions and values" action="Overrule" :scene-id :who :deed @close="emit('close')">
    <div class="row">
      <template v-for="(label, name) in TALLIES" :key="name">
        <label v-if="name !== 'breath' || holdsBreath" class="field grow">
          <span class="clip">{{ label }}</span>
          <NumberInput
            optional
            :autofocus="name === 'hp'"
            :min="name === 'hp' ? -100_000 : 0"
            :step="1"
            :model-value="form[name] ?? null"
            @focus="$event.target.select()"
            @update:model-value="form[name] = $event ?? undefined"
          />
        </label>
      </template>
    </div>
    <div class="row">
      <label class="field grow">
        <span>Fatigue</span>
        <select v-model="form.fatigue">
          <option v-for="level in FATIGUE_LEVELS" :key="level" :value="level">{{ capitalised(level) }}</option>
        </select>
      </label>
      <label class="field grow">
        <span>Hands full</span>
        <select v-model="form.handsFull">
          <option v-for="(label, hands) in ['Neither', 'One', 'Both']" :key="hands" :value="hands">{{ label }}</option>
        </select>
      </label>
    </div>
    <div class="row">
      <label v-for="(label, name) in CONDITIONS" :key="name" class="row grow">
        <input v-model="form[name]" type="checkbox" :indeterminate="form[name] === undefined" /> {{ label }}
      </label>
    </div>
    <template v-if="parts.length > 0">
      <div class="row">
        <label class="field grow">
          <span>Part</span>
          <select v-model="form.part" @change="toStartOf('route')">
            <option v-for="(one, index) in parts" :key="index" :value="index">
              {{ index + 1 }}. {{ partName(one) }}
            </option>
          </select>
        </label>
        <label v-if="legs?.['far-wall']" class="field grow">
          <span>Where on it</span>
          <select v-model="form.way" @change="toStartOf(form.way ?? 'route')">
            <option v-for="way in WAYS.filter((one) => legs?.[one])" :key="way" :value="way">
              {{ WAY_LABELS[way] }}
            </option>
          </select>
        </label>
      </div>
      <div class="row">
        <label v-for="[name, label] in lengths" :key="name" class="field grow">
          <span>{{ label }}</span>
          <LengthInput
            optional
            :model-value="form[name] ?? null"
            @update:model-value="form[name] = $event ?? undefined"
          />
        </label>
      </div>
    </template>
  </DeedDialog>
</template>

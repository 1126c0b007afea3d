<script setup lang="ts">
import { Ban, Check, Dices, Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Part } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import ClippedName from '../ui/ClippedName.vue'
import { outlookOf } from '@core/campaign/outlook'

const { id, parts, threatened, goes } = defineProps<{
  id: string
  parts: readonly Part[]
  threatened: boolean
  goes: boolean
  hidden: boolean
}>()
const emit = defineEmits<{ toggle: []; hide: [] }>()

const LOOKS = {
  free: { label: 'No check', tone: 'good', icon: Check },
  ten: { label: 'Can take 10', tone: 'good', icon: Check },
  roll: { label: 'Must roll', tone: 'warn', icon: Dices },
  stuck: { label: 'No progress', tone: 'bad', icon: Ban },
}

const store = useCampaign()
const character = computed(() => store.campaign.character(id))
const name = computed(() => character.value.sheet.name)
const outlook = computed(() => outlookOf(store.rulebook, parts, character.value, threatened))
const look = computed(() => LOOKS[outlook.value.verdict])
const reason = computed(() => outlook.value.reason ?? '')

const elsewhere = computed(() => {
  const seat = store.campaign.find('seat', id)
  return seat && `${goes ? 'Leaves' : 'In'} ${store.campaign.get('scene', seat.sceneId).name}`
})
</script>

<template>
  <li>
    <div class="row">
      <label class="row grow" :title="name">
        <input type="checkbox" :checked="goes" @change="emit('toggle')" />
        <ClippedName :name />
      </label>
      <span v-if="elsewhere" class="elsewhere clip small" :class="goes ? 'leaves' : 'muted'" :title="elsewhere">
        {{ elsewhere }}
      </span>
      <span class="chip" :class="look.tone" :title="reason"><component :is="look.icon" />{{ look.label }}</span>
      <button
        type="button"
        class="quiet icon"
        :aria-pressed="hidden"
        :aria-label="`Hide ${name} from the players`"
        :title="hidden ? 'Hidden from the players' : 'Hide from the players'"
        @click="emit('hide')"
      >
        <component :is="hidden ? EyeOff : Eye" />
      </button>
    </div>
    <p v-if="outlook.verdict === 'stuck'" class="problem">{{ reason }}</p>
  </li>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}
.chip {
  flex: none;
  width: 7rem;
}
.elsewhere {
  max-width: 35%;
}
.leaves {
  color: var(--warn);
  font-weight: 600;
}
.problem {
  margin: -0.3rem 0 var(--s1) 1.55rem;
}
</style>

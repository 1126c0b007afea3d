<script setup lang="ts">
import { Calculator, CircleDashed, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { fresh } from '@core/formats/creature'
import { inUnits } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { useDraftSheet } from '../party/edit-sheet'
import SheetFields from '../party/SheetFields.vue'
import SheetPanel from '../party/SheetPanel.vue'
import TotalsCompared from './TotalsCompared.vue'
import UpdateOffer from './UpdateOffer.vue'
import { useImport, type Candidate } from './use-import'

const { candidate } = defineProps<{ candidate: Candidate }>()
const store = useCampaign()
const importing = useImport()

const KINDS = [
  { kind: 'missing', title: 'Missing', icon: CircleDashed, after: 'The fields below hold defaults for these.' },
  { kind: 'check', title: 'To check', icon: TriangleAlert },
  { kind: 'worked', title: 'Worked out', icon: Calculator },
]

const arrival = computed(() => importing.arrival(candidate))
const id = useDraftSheet({ sheet: () => arrival.value.sheet, change: (change) => importing.correct(candidate, change) })
const character = computed(() => ({ ...fresh(arrival.value.sheet), id }))
const remarks = computed(() =>
  KINDS.map((group) => ({
    ...group,
    items: candidate.creature.remarks.filter(({ kind }) => kind === group.kind),
  })).filter(({ items }) => items.length > 0),
)
</script>

<template>
  <SheetPanel :character aria-label="Preview">
    <template #beside
      ><span class="chip source">{{ candidate.creature.source }}</span></template
    >
    <UpdateOffer v-if="candidate.namesake" :candidate="candidate" :arrival="arrival" />
    <TotalsCompared :creature="candidate.creature" :sheet="character.sheet" />
    <section v-for="{ kind, title, icon, after, items } in remarks" :key="kind" class="remarks" :class="kind">
      <h2 class="row"><component :is="icon" />{{ title }}</h2>
      <ul class="small">
        <li v-for="({ text }, index) in items" :key="index">
          {{ inUnits(text, store.units) }}
          {{ after && arrival.id ? 'These stay as they are in the campaign.' : after }}
        </li>
      </ul>
    </section>
    <h2 class="fields-title">As it will be saved</h2>
    <SheetFields :character />
  </SheetPanel>
</template>

<style scoped>
.source {
  flex: none;
}
.fields-title {
  padding-top: var(--s3);
  border-top: 1px solid var(--line);
}
.remarks {
  padding: var(--s2) var(--s3);
  border-radius: var(--radius);
  background: var(--warn-soft);
  overflow-wrap: anywhere;
}
.worked {
  background: var(--canvas);
}
.remarks h2 {
  font-size: 1rem;
}
.remarks svg {
  width: 1em;
  height: 1em;
}
ul {
  padding-left: 1.5rem;
}
</style>

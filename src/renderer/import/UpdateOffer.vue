<script setup lang="ts">
import { computed } from 'vue'
import type { Bonus } from '@core/character/sheet'
import type { Arrival, Difference } from '@core/formats/merge'
import { COLUMNS } from '@core/formats/spreadsheet'
import { capitalised, count } from '@core/words'
import { formatLength, signed } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { useImport, withKey, type Candidate } from './use-import'

const { candidate, arrival } = defineProps<{ candidate: Candidate; arrival: Arrival }>()
const store = useCampaign()
const importing = useImport()

/** More than this are folded away, so that the warnings below stay in view. */
const FEW_CHANGES = 5
const IN_FEET = / \(ft\)$/

const namesake = computed(() => store.campaign.get('sheet', candidate.namesake ?? '').name)
const rows = computed(() => arrival.differences.map(rowOf))

function itemOf(item: Bonus | string): string {
  if (typeof item !== 'string') return `${signed(item.value)} ${item.label} (${item.target})`
  return store.rulebook.ruleset.traits.find(({ id }) => id === item)?.label ?? item
}

function rowOf({ path, ours, theirs, kept }: Difference): {
  label: string
  ours: string
  theirs: string
  kept: boolean
} {
  const heading = COLUMNS.find(({ id }) => id === path)?.heading ?? `${capitalised(path.replace('ranks.', ''))} ranks`
  const show = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(itemOf).join(', ') || '—'
    if (typeof value !== 'number') return String(value ?? '') || '—'
    return IN_FEET.test(heading) ? formatLength(value, store.units) : String(Number(value.toFixed(2)))
  }
  return { label: heading.replace(IN_FEET, ''), ours: show(ours), theirs: show(theirs), kept }
}

function choose(anew: boolean): void {
  importing.addedAnew = withKey(importing.addedAnew, candidate.key, anew)
}
</script>

<template>
  <fieldset class="offer">
    <legend class="visually-hidden">Someone of this name is in the campaign</legend>
    <div class="row wrap choices">
      <label class="row">
        <input type="radio" name="offer" :checked="arrival.id !== null" @change="choose(false)" />
        <span
          >Update <bdi>{{ namesake }}</bdi></span
        >
      </label>
      <label class="row"
        ><input type="radio" name="offer" :checked="arrival.id === null" @change="choose(true)" />Add as another</label
      >
    </div>
    <template v-if="arrival.id !== null">
      <p class="small">{{ rows.length > 0 ? '' : 'Nothing has changed.' }} Damage, places and your corrections stay.</p>
      <details v-if="rows.length > 0" class="small" :open="rows.length <= FEW_CHANGES">
        <summary>{{ count(rows.length, 'difference') }}</summary>
        <table aria-label="Changes">
          <thead>
            <tr>
              <th>Field</th>
              <th>Now</th>
              <th>In the source</th>
              <th>Outcome</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ label, ours, theirs, kept } in rows" :key="label">
              <td>{{ label }}</td>
              <td>{{ ours }}</td>
              <td>{{ theirs }}</td>
              <td>{{ kept ? 'Yours is kept' : 'Updated' }}</td>
            </tr>
          </tbody>
        </table>
      </details>
    </template>
  </fieldset>
</template>

<style scoped>
.offer {
  padding: var(--s2) var(--s3);
  border-radius: var(--radius);
  background: var(--water-soft);
  overflow-wrap: anywhere;
}
.choices {
  column-gap: var(--s5);
  margin-bottom: var(--s1);
  font-weight: 560;
}
summary {
  cursor: pointer;
  font-weight: 560;
}
table {
  width: 100%;
  table-layout: fixed;
}
:is(th, td):first-child {
  padding-left: 0;
}
</style>

<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useWindowSize } from '@vueuse/core'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign-store'
import { columnsOf } from './columns'
import PartyRow from './PartyRow.vue'
import RanksDetail from './RanksDetail.vue'

const { ids, openId } = defineProps<{ ids: readonly string[]; openId: string | null }>()
const emit = defineEmits<{ open: [id: string] }>()
const ticked = defineModel<ReadonlySet<string>>('ticked', { required: true })

const ROW_REMS = 2.5
const MOVES: Readonly<Record<string, readonly [rows: number, cells: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Enter: [1, 0],
}

const store = useCampaign()
const scroller = useTemplateRef('scroller')
const pointed = shallowRef<{ id: string; skill: string } | null>(null)
const columns = computed(() => columnsOf(store.rulebook))
const compact = computed(() => openId !== null)
const allTicked = computed(() => ids.every((id) => ticked.value.has(id)))

const rowHeight = (): number => ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize)
const virtualizer = useVirtualizer(
  computed(() => {
    const height = rowHeight()
    // The padding is the table's head, which stays in view.
    const room = { scrollMargin: height * 1.4, scrollPaddingStart: height * 1.4, overscan: 6 }
    return { count: ids.length, getScrollElement: () => scroller.value, estimateSize: () => height, ...room }
  }),
)
const shown = computed(() => virtualizer.value.getVirtualItems().filter(({ index }) => index < ids.length))
const above = computed(() => shown.value[0]?.index ?? 0)
const below = computed(() => ids.length - above.value - shown.value.length)

// A rem follows the window's height.
watch(useWindowSize().height, () => {
  const height = rowHeight()
  virtualizer.value.setOptions({ ...virtualizer.value.options, estimateSize: () => height })
  virtualizer.value.measure()
})
watch(
  () => ids.indexOf(openId ?? ''),
  (index) => index >= 0 && virtualizer.value.scrollToIndex(index),
  { flush: 'post' },
)

function tick(id: string): void {
  const next = new Set(ticked.value)
  if (!next.delete(id)) next.add(id)
  ticked.value = next
}

/** Left and right move the caret for as long as it has somewhere to go. */
function movesCaret({ type, value, selectionStart, selectionEnd }: HTMLInputElement, cells: number): boolean {
  if (type !== 'text' || cells === 0 || (selectionStart === 0 && selectionEnd === value.length)) return false
  return cells < 0 ? selectionEnd !== 0 : selectionStart !== value.length
}

async function moveFrom(index: number, event: KeyboardEvent): Promise<void> {
  const from = event.target as HTMLInputElement
  const [rows, cells] = MOVES[event.key] ?? []
  if (rows === undefined || cells === undefined || movesCaret(from, cells)) return
  if (event.key === 'Enter' && from.type !== 'text') return
  event.preventDefault()
  const row = index + (event.shiftKey ? -rows : rows)
  const cell = Number(from.dataset.cell) + cells
  const to = scroller.value?.querySelector<HTMLElement>(`[data-row="${row}"] [data-cell="${cell}"]`)
  if (to) return to.focus()
  await nextTick()
  if (from.type === 'text') from.select()
}

defineExpose({ focus: () => scroller.value?.querySelector<HTMLElement>('[data-cell="2"]')?.focus() })
</script>

<template>
  <div class="panel grid">
    <div ref="scroller" class="scroller">
      <table aria-label="Characters and creatures" :aria-rowcount="ids.length + 2">
        <colgroup>
          <col class="tick" />
          <col :class="{ who: !compact }" />
          <col v-if="!compact" span="2" class="figure" />
          <template v-for="{ skill, totals } in columns" :key="skill.id">
            <col class="ranks" />
            <col v-for="{ id } in totals" :key="id" class="total" />
          </template>
          <col v-if="!compact" />
        </colgroup>
        <thead>
          <tr aria-rowindex="1">
            <td rowspan="2">
              <input
                type="checkbox"
                aria-label="Select everyone shown"
                :checked="allTicked"
                @change="ticked = new Set(allTicked ? [] : ids)"
              />
            </td>
            <th
              v-for="label in compact ? ['Name'] : ['Name', 'Level', 'Hit points']"
              :key="label"
              scope="col"
              rowspan="2"
            >
              {{ label }}
            </th>
            <th
              v-for="{ skill, totals } in columns"
              :key="skill.id"
              scope="colgroup"
              :colspan="totals.length + 1"
              class="first skill"
            >
              {{ skill.label }}
            </th>
            <th v-if="!compact" scope="col" rowspan="2" class="first">Now</th>
          </tr>
          <tr aria-rowindex="2">
            <template v-for="{ skill, totals } in columns" :key="skill.id">
              <th scope="col" class="first">Ranks</th>
              <th v-for="{ id, label } in totals" :key="id" scope="col" class="total">{{ label }}</th>
            </template>
          </tr>
        </thead>
        <tbody>
          <tr v-if="above > 0" aria-hidden="true" :style="{ height: `${above * ROW_REMS}rem` }" />
          <PartyRow
            v-for="{ index } in shown"
            :id="ids[index]!"
            :key="ids[index]"
            :data-row="index"
            :aria-rowindex="index + 3"
            :columns="columns"
            :compact="compact"
            :ticked="ticked.has(ids[index]!)"
            :open="ids[index] === openId"
            @tick="tick(ids[index]!)"
            @open="emit('open', ids[index]!)"
            @point="pointed = { id: ids[index]!, skill: $event }"
            @keydown="moveFrom(index, $event)"
          />
          <tr v-if="below > 0" aria-hidden="true" :style="{ height: `${below * ROW_REMS}rem` }" />
        </tbody>
      </table>
    </div>
    <RanksDetail :pointed="pointed" />
  </div>
</template>

<style scoped>
.grid {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
  overflow: hidden;
}
.scroller {
  flex: 1;
  overflow: auto;
  overflow-anchor: none;
  scroll-padding-block: 4rem 1rem;
}
table {
  width: 100%;
  table-layout: fixed;
}
col.tick {
  width: 2.4rem;
}
col.who {
  width: 28%;
}
col.figure {
  width: 6.6rem;
}
col.ranks {
  width: 5.2rem;
}
col.total {
  width: 3.1rem;
}
thead {
  position: sticky;
  top: 0;
  z-index: 4;
  background: var(--surface);
  box-shadow: 0 1px var(--line);
}
thead :is(th, td) {
  vertical-align: bottom;
}
input {
  display: block;
  margin: 0.1rem auto;
}
.first {
  border-left: 1px solid var(--line);
}
.skill {
  padding-block: var(--s2) 0;
  color: var(--ink);
  font-weight: 620;
}
th.total {
  padding-inline: 0;
  text-align: center;
}
</style>

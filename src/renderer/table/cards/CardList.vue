<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useCampaign } from '../../app/campaign-store'
import { moveTo } from '../scene/order'
import { useTable } from '../use-table'
import { cardOf, type Card } from './card'
import CharacterCard from './CharacterCard.vue'

const store = useCampaign()
const { sceneId, scene, shown, next, actor, waiting, pick } = useTable()

// A card that says what it said before stays the same object, so a turn draws only the cards that it changed.
const cards = computed<readonly Card[]>((before = []) =>
  shown.value.actors.map((one, index) => {
    const card = cardOf(shown.value, one, store.campaign.get('seat', one.id), scene.value.round, store.units)
    const old = before[index]
    return old && JSON.stringify(old) === JSON.stringify(card) ? old : card
  }),
)

const dragged = shallowRef<string | null>(null)
const over = shallowRef<string | null>(null)

function idAt({ target }: Event): string | null {
  return (target as Element).closest<HTMLElement>('[data-id]')?.dataset.id ?? null
}

function drop(): void {
  const { order } = scene.value
  if (dragged.value === null || over.value === null || dragged.value === over.value) return
  void store.send({ type: 'set-order', sceneId, order: moveTo(order, dragged.value, order.indexOf(over.value)) })
}
</script>

<template>
  <ol
    class="cards"
    aria-label="Turn order"
    @click="pick(idAt($event))"
    @dragstart="dragged = idAt($event)"
    @dragover.prevent="over = dragged && (idAt($event) ?? over)"
    @drop.prevent="drop"
    @dragend="dragged = over = null"
  >
    <CharacterCard
      v-for="card in cards"
      :key="card.id"
      :class="{ over: card.id === over && over !== dragged }"
      :card
      :next="card.id === next"
      :picked="card.id === (waiting?.ask.who ?? actor?.id)"
    />
  </ol>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-rows: max-content;
  gap: var(--s1);
  padding: 0;
  overflow-y: auto;
  list-style: none;
  contain: strict;
}
.over {
  outline: 2px dashed var(--accent);
  outline-offset: -2px;
}
</style>

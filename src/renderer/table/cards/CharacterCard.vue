<script setup lang="ts">
import { Check, Play, TriangleAlert } from '@lucide/vue'
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Card } from './card'

const { card, next, picked } = defineProps<{ card: Card; next: boolean; picked: boolean }>()
const item = useTemplateRef('item')

// In the next frame, whose layout has to be done anyway.
watchPostEffect(() => picked && requestAnimationFrame(() => item.value?.scrollIntoView({ block: 'nearest' })))
</script>

<template>
  <li
    ref="item"
    class="card"
    :class="{ picked }"
    :data-id="card.id"
    :aria-label="card.name"
    :aria-current="next || undefined"
    draggable="true"
  >
    <div class="row head">
      <Play v-if="next" class="mark next" role="img" aria-label="Next to act" />
      <Check v-else-if="card.acted" class="mark muted" role="img" aria-label="Has acted" />
      <span v-if="card.initiative !== null" class="chip" title="Initiative">{{ card.initiative }}</span>
      <button class="name grow">
        <bdi>{{ card.name }}</bdi>
      </button>
      <b class="position">{{ card.position }}</b>
    </div>
    <p v-if="card.whereabouts" class="small muted">{{ card.whereabouts }}</p>
    <div class="state small">
      <span
        v-for="{ label, text, share, tone } in card.meters"
        :key="label"
        class="meter"
        :style="{ '--left': `${Math.max(0, share) * 100}%`, '--fill': `var(--${share <= 0.25 ? 'bad' : tone})` }"
      >
        <span class="muted">{{ label }}</span> {{ text }}
      </span>
      <span v-for="({ text, tone }, index) in card.chips" :key="index" class="chip" :class="tone">{{ text }}</span>
    </div>
    <p v-if="card.reminders" class="small muted">
      <i>{{ card.reminders }}</i>
    </p>
    <p v-for="warning in card.warnings" :key="warning" class="warning small"><TriangleAlert /> {{ warning }}</p>
  </li>
</template>

<style scoped>
.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
  padding: 0.15rem var(--s2) 0.3rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  cursor: pointer;
  scroll-margin: 3rem;
  overflow-wrap: anywhere;
  contain: content;
}
.picked {
  border-color: var(--accent);
  box-shadow: inset 3px 0 var(--accent);
}
.head {
  gap: var(--s1);
}
svg {
  flex: none;
  width: 1em;
  height: 1em;
}
.next {
  color: var(--accent);
  fill: currentcolor;
}
.name,
.name:hover {
  justify-content: start;
  min-height: 24px;
  padding: 0;
  border: 0;
  background: none;
  font-weight: 620;
  line-height: 1.2;
  text-align: start;
}
.position {
  flex: none;
  font-weight: 620;
}
.state {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2rem var(--s2);
}
.meter {
  display: flex;
  flex: 1 1 auto;
  justify-content: space-between;
  gap: var(--s1);
  min-width: 33%;
  padding-bottom: 4px;
  background: linear-gradient(to right, var(--fill) var(--left), var(--line) 0) bottom / 100% 3px no-repeat;
  white-space: nowrap;
}
.head .chip {
  flex: none;
}
.warning {
  display: flex;
  gap: var(--s1);
  padding: 0.1rem var(--s1);
  border-radius: 0.3rem;
  background: var(--warn-soft);
  color: var(--warn);
  font-weight: 560;
}
.warning svg {
  margin-top: 0.2em;
}
</style>

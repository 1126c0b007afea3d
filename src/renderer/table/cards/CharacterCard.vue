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
      <button class="name grow">
        <bdi>{{ card.name }}</bdi>
      </button>
      <span v-if="card.initiative !== null" class="chip" title="Initiative">{{ card.initiative }}</span>
      <b class="position">{{ card.position }}</b>
    </div>
    <p v-if="card.whereabouts" class="whereabouts small muted" :title="card.whereabouts">{{ card.whereabouts }}</p>
    <dl class="meters small">
      <div
        v-for="{ label, text, share, tone } in card.meters"
        :key="label"
        :style="{ '--left': `${Math.max(0, share) * 100}%`, '--fill': `var(--${share <= 0.25 ? 'bad' : tone})` }"
      >
        <dt class="muted">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
    <p v-if="card.chips.length > 0" class="row wrap chips">
      <span v-for="({ text, tone }, index) in card.chips" :key="index" class="chip" :class="tone" :title="text">
        <span class="clip">{{ text }}</span>
      </span>
    </p>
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
.whereabouts {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
}
.meters {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15rem var(--s2);
}
.meters > div {
  display: flex;
  flex: 1 1 40%;
  justify-content: space-between;
  gap: var(--s1);
  padding-bottom: 4px;
  white-space: nowrap;
  position: relative;
}
.meters > div::after {
  content: '';
  position: absolute;
  inset: auto 0 0;
  height: 3px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--fill) var(--left), var(--line) 0);
}
.chips {
  gap: 0.15rem var(--s1);
  margin-top: 0.15rem;
}
.chips .chip {
  min-width: 0;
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

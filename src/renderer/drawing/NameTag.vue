<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import ClippedName from '../ui/ClippedName.vue'
import type { Box } from './packing'
import { NAME_SIZE } from './pins'
import { lookOf } from './statuses'
import type { Token } from './token'

const { token, current } = defineProps<{ token: Token; box: Box; current: boolean; selected: boolean }>()

const look = computed(() => lookOf(token))
const description = computed(() =>
  [token.name, look.value.word, token.hidden && 'hidden', current && 'their turn'].filter(Boolean).join(', '),
)
</script>

<template>
  <li
    :class="[token.place.status, { current, selected, down: token.down, unseen: token.hidden }]"
    :style="{ translate: `${box.x}em ${box.y}em`, width: `${box.width}em`, height: `${box.height}em` }"
    :title="description"
    :aria-label="description"
  >
    <component :is="look.icon" aria-hidden="true" />
    <ClippedName :name="token.name" :title="description" :style="{ fontSize: `${NAME_SIZE}em` }" />
    <EyeOff v-if="token.hidden" aria-hidden="true" />
  </li>
</template>

<style scoped>
li {
  position: absolute;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.22em;
  padding: 0 0.4em;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
  background: var(--surface);
  font-weight: 560;
  cursor: default;
  transition: translate var(--glide);
}
svg {
  flex: none;
  width: 0.92em;
  height: 0.92em;
}
.swimming svg {
  color: var(--water);
}
.done svg {
  color: var(--good);
}
.down,
.falling,
.hanging {
  border-color: var(--bad);
  background: var(--bad-soft);
  color: var(--bad);
}
.unseen {
  border-style: dashed;
}
.selected {
  outline: 2px solid var(--ink);
  outline-offset: -1px;
}
/* The one tag that is filled, whatever colours the eye can tell apart. */
.current {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--surface);
  font-weight: 650;
}
.current svg {
  color: inherit;
}
</style>

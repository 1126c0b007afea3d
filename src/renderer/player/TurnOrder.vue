<script setup lang="ts">
import { Heart, Wind } from '@lucide/vue'
import { useTemplateRef, watchPostEffect } from 'vue'
import type { PlayerFigure } from '@core/player/view'
import { count } from '@core/words'
import { lookOf } from '../drawing/statuses'
import ClippedName from '../ui/ClippedName.vue'

const { figures, current } = defineProps<{ figures: readonly PlayerFigure[]; current: string | null }>()

const CROWD = 10

// Nobody can scroll a TV, so a long order follows whoever's turn it is.
const list = useTemplateRef('list')
watchPostEffect(() =>
  list.value?.children[figures.findIndex(({ id }) => id === current)]?.scrollIntoView({ block: 'center' }),
)
</script>

<template>
  <ol ref="list" class="panel" :class="{ crowd: figures.length > CROWD }" aria-label="Turn order">
    <li
      v-for="figure in figures"
      :key="figure.id"
      class="row"
      :class="{ down: figure.down }"
      :aria-current="figure.id === current || undefined"
    >
      <component :is="lookOf(figure).icon" role="img" :aria-label="lookOf(figure).word" :aria-hidden="false" />
      <ClippedName class="grow" :name="figure.name" />
      <span v-if="figure.breath !== undefined" class="chip water"><Wind />{{ count(figure.breath, 'round') }}</span>
      <span v-if="figure.hp" class="chip hp"><Heart />{{ figure.hp.left }}/{{ figure.hp.most }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  padding: var(--s1);
  overflow: hidden;
}
li {
  padding: 0.3rem var(--s2);
  border-radius: calc(var(--radius) * 0.7);
  font-weight: 540;
}
.crowd li {
  padding-block: 0.02rem;
  font-size: 0.85rem;
}
li > svg {
  flex: none;
  width: 1em;
  height: 1em;
}
.chip {
  flex: none;
  font-size: 0.8em;
}
.hp {
  color: var(--ink);
}
.down {
  color: var(--bad);
}
[aria-current] {
  background: var(--accent);
  color: var(--surface);
  font-weight: 650;
}
</style>

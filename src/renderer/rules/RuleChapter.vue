<script setup lang="ts">
import BasisMark from './BasisMark.vue'
import type { Chapter } from './sections'

defineProps<{ chapter: Chapter; marked: string | null }>()
</script>

<template>
  <section class="panel" :aria-label="chapter.title">
    <h2>{{ chapter.title }}</h2>
    <article
      v-for="{ id, title, text, tag, basis } in chapter.passages"
      :key="id"
      :data-rule="id"
      :aria-current="id === marked || undefined"
    >
      <div class="row">
        <h3>{{ title }}</h3>
        <span class="grow muted small">{{ tag }}</span>
        <BasisMark v-if="basis" :basis="basis" />
      </div>
      <p>{{ text }}</p>
    </article>
  </section>
</template>

<style scoped>
section {
  padding: 0;
}
h2 {
  padding: var(--s3) var(--s4) var(--s2);
}
article {
  padding: var(--s2) var(--s4);
  border-top: 1px solid var(--line);
}
p {
  max-width: 90ch;
}
</style>

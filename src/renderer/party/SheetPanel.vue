<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Character } from '@core/character/profile'
import SavedText from '../ui/SavedText.vue'
import { editSheet } from './edit-sheet'

// A sheet's frame: the name stays in view, and the rest scrolls. One that is `unnamed` is ready for a name to be typed.
const { character, unnamed } = defineProps<{ character: Character; unnamed?: boolean }>()
const head = useTemplateRef('head')

onMounted(() => unnamed && head.value?.querySelector('input')?.select())
</script>

<template>
  <section class="panel sheet">
    <div ref="head" class="head stack">
      <div class="row">
        <SavedText
          class="name"
          aria-label="Name"
          dir="auto"
          :value="character.sheet.name"
          :save="(name) => editSheet(character.id, () => ({ name }))"
        />
        <slot name="beside" />
      </div>
      <slot name="under" />
    </div>
    <div class="body stack"><slot /></div>
  </section>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
}
.head {
  gap: var(--s2);
  padding: var(--s3) var(--s4);
  border-bottom: 1px solid var(--line);
}
.head :deep(.name) {
  font-size: var(--large);
  font-weight: 620;
  text-overflow: ellipsis;
}
.body {
  gap: var(--s4);
  padding: var(--s3) var(--s4) var(--s4);
  overflow: auto;
}
</style>

<script setup lang="ts" generic="Word extends string">
import { capitalised } from '@core/words'

defineProps<{ words: readonly Word[]; value: Word }>()
const emit = defineEmits<{ choose: [word: Word] }>()
</script>

<template>
  <select :value="value" @change="emit('choose', ($event.target as HTMLSelectElement).value as Word)">
    <option v-for="word in words" :key="word" :value="word">{{ capitalised(word) }}</option>
  </select>
</template>

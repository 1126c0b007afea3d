<script setup lang="ts">
import { computed } from 'vue'

const { name } = defineProps<{ name: string }>()

// A name that is cut short keeps its number, which is all that tells four sailors apart.
const number = computed(() => / \d{1,3}$/.exec(name)?.[0] ?? '')
const stem = computed(() => name.slice(0, name.length - number.value.length))
</script>

<template>
  <bdi class="clipped-name" :title="name"
    ><span class="clip">{{ stem }}</span
    >{{ number }}</bdi
  >
</template>

<style scoped>
.clipped-name {
  display: inline-flex;
  min-width: 0;
  max-width: 100%;
  white-space: pre;
}
</style>

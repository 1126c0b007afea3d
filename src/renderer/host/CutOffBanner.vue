<script setup lang="ts">
import { cutOff } from './server-link'
</script>

<template>
  <p v-if="cutOff" class="cut-off" role="alert">{{ cutOff }}</p>
</template>

<style scoped>
.cut-off {
  position: fixed;
  inset: 0 0 auto;
  z-index: 200;
  margin: 0;
  padding: var(--s3) var(--s4);
  background: var(--bad);
  color: var(--surface);
  font-weight: 600;
  text-align: center;
}
</style>

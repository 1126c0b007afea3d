<script setup lang="ts">
import { useId } from 'vue'
import { RULESETS } from '@core/rulesets'

const chosen = defineModel<string>({ required: true })
const group = useId()
</script>

<template>
  <fieldset>
    <legend>Rules</legend>
    <label v-for="{ id, name, summary } in RULESETS" :key="id">
      <input v-model="chosen" type="radio" :name="group" :value="id" />
      <strong>{{ name }}</strong>
      <span class="muted small">{{ summary }}</span>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: var(--s2);
}
label {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: var(--s3);
  padding: var(--s2) var(--s3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  cursor: pointer;
}
label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
}
strong {
  font-weight: 600;
}
span {
  grid-column: 2;
}
</style>

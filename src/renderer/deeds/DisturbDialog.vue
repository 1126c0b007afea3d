<script setup lang="ts">
import { shallowRef } from 'vue'
import DeedDialog from './DeedDialog.vue'

const CAUSES = { attack: 'A push, grab, overrun or trip', hazard: 'A hazard, such as a gust, a wave or falling rock' }

defineProps<{ sceneId: string; who: readonly string[] }>()
const cause = shallowRef<keyof typeof CAUSES>('attack')
</script>

<template>
  <DeedDialog
    title="Forced check"
    action="Force the check"
    :scene-id
    :who
    :deed="(chosen) => ({ type: 'disturb', who: chosen, cause })"
  >
    <fieldset>
      <legend>Cause</legend>
      <label v-for="(label, value) in CAUSES" :key="value" class="row">
        <input v-model="cause" type="radio" name="cause" :value /> {{ label }}
      </label>
    </fieldset>
  </DeedDialog>
</template>

<style scoped>
label {
  min-height: 1.75rem;
}
</style>

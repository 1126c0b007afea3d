<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

// Shown for as long as it is mounted. Its content is a form, so Enter submits and Escape closes.
const { title, width = '30rem' } = defineProps<{ title: string; width?: string }>()
const emit = defineEmits<{ close: []; submit: [] }>()

const dialog = useTemplateRef('dialog')
const titleId = useId()
onMounted(() => dialog.value?.showModal())
onBeforeUnmount(() => dialog.value?.close())

/** A browser does not submit a form from a list. */
function submitFromList(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLSelectElement)) return
  event.preventDefault()
  event.target.form?.requestSubmit()
}
</script>

<template>
  <dialog ref="dialog" :aria-labelledby="titleId" :style="{ width }" @cancel.prevent="emit('close')">
    <form @submit.prevent="emit('submit')" @keydown.enter="submitFromList">
      <h2 :id="titleId" class="clip">{{ title }}</h2>
      <div class="body stack"><slot /></div>
      <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
      <button type="button" class="quiet close" aria-label="Close" @click="emit('close')"><X /></button>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 2rem);
  max-height: none;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: calc(var(--radius) * 1.5);
  background: var(--surface);
  color: inherit;
  box-shadow: var(--shadow);
}
dialog::backdrop {
  background: #0007;
}
form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 2rem);
}
h2 {
  flex: none;
  padding: var(--s4) 3.5rem var(--s2) var(--s5);
}
.body {
  padding: var(--s2) var(--s5) var(--s4);
  overflow: auto;
  outline-offset: -2px;
}
.actions {
  justify-content: flex-end;
  padding: var(--s3) var(--s5);
  border-top: 1px solid var(--line);
}
.close {
  position: absolute;
  top: var(--s3);
  right: var(--s3);
  padding: 0.4rem;
}
</style>

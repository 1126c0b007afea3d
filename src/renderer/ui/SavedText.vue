<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, useId, watch } from 'vue'
import { onLeaving } from './on-leaving'

// A field with no Save button: it saves when it is left or on Enter, and only if its text was changed.
defineOptions({ inheritAttrs: false })
const { value, save, lines } = defineProps<{
  value: string
  /** Gives the reason for a refusal, or null. */
  save: (text: string) => Promise<string | null> | string | null
  /** Makes it a text area, which also saves at each pause in the typing. */
  lines?: number
}>()

const PAUSE_MS = 1200

/** Null while the field shows the stored value. */
const draft = shallowRef<string | null>(null)
const problem = shallowRef<string | null>(null)
const problemId = useId()
const pause = useTimeoutFn(commit, PAUSE_MS, { immediate: false })
let sending: string | null = null

function revert(): void {
  draft.value = problem.value = null
}

async function commit(): Promise<void> {
  const text = draft.value
  if (text === null || text === sending) return
  if (text === value && sending === null) return revert()
  sending = text
  const reason = await save(text)
  sending = null
  if (draft.value !== text) return
  if (reason) problem.value = reason
  else revert()
}

function onInput({ target }: Event): void {
  draft.value = (target as HTMLInputElement).value
  problem.value = null
  if (lines) pause.start()
}

function onKey(event: KeyboardEvent): void {
  if (lines || event.isComposing) return
  if (event.key === 'Enter') void commit()
  if (event.key === 'Escape' && draft.value !== null) {
    event.preventDefault()
    revert()
  }
}

// A refused text gives way to a value that was stored some other way, as by undo or a reset.
watch(
  () => value,
  () => problem.value && revert(),
)
onLeaving(commit)
</script>

<template>
  <span class="saved">
    <component
      :is="lines ? 'textarea' : 'input'"
      v-bind="$attrs"
      :value="draft ?? value"
      :rows="lines"
      autocomplete="off"
      :data-chords="draft === null && $attrs.inputmode ? '' : undefined"
      :aria-invalid="problem !== null"
      :aria-describedby="problem ? problemId : undefined"
      @input="onInput"
      @keydown="onKey"
      @blur="commit"
    />
    <span v-if="problem" :id="problemId" class="refusal" role="alert">{{ problem }}</span>
  </span>
</template>

<style scoped>
.saved {
  position: relative;
  display: flex;
  flex: 1;
  min-width: 0;
}
input,
textarea {
  width: 100%;
}
textarea {
  resize: vertical;
}
.refusal {
  position: absolute;
  top: calc(100% + 2px);
  left: 0;
  z-index: 3;
  width: max-content;
  max-width: 15rem;
  padding: var(--s1) var(--s2);
  border: 1px solid var(--bad);
  border-radius: var(--radius);
  background: var(--bad-soft);
  color: var(--bad);
  font-size: var(--small);
  font-weight: 400;
  text-align: start;
  white-space: normal;
  pointer-events: none;
}
</style>

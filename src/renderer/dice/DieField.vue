<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import { useDieEntry } from './die-entry'

const ELSEWHERE = 'input:not([type=checkbox], [type=radio]), textarea, select, dialog, [role=dialog], [role=menu]'
const MOST_DIGITS = 7

const { dice } = defineProps<{ dice: string }>()
const emit = defineEmits<{ enter: [] }>()
const entry = useDieEntry()
const input = useTemplateRef('input')

function focus(): void {
  input.value?.focus({ preventScroll: true })
}

function write(text: string): void {
  entry.text = text.replace(/\D/g, '').slice(0, MOST_DIGITS)
  entry.problem = ''
  if (input.value) input.value.value = entry.text
}

// A digit pressed anywhere lands here, and is no shortcut even on a keyboard that needs Shift for it. It is taken from
// the key itself, since a prompt may replace this field before the browser has typed into it, and make 12 into 2.
useEventListener(
  window,
  'keydown',
  (event) => {
    if (!/^(\d|Backspace)$/.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return
    if (event.target !== input.value && (event.target as Element).closest(ELSEWHERE)) return
    event.preventDefault()
    event.stopPropagation()
    const kept = input.value?.selectionStart === input.value?.selectionEnd ? entry.text : ''
    write(event.key === 'Backspace' ? kept.slice(0, -1) : kept + event.key)
    focus()
  },
  { capture: true },
)

// Otherwise Enter would press again whichever button the mouse pressed last.
useEventListener(window, 'click', ({ detail }) => {
  const { activeElement } = document
  if (detail > 0 && activeElement?.matches('main button:not([aria-haspopup]), main [type=checkbox]')) {
    if (!activeElement.closest('dialog')) focus()
  }
})

onMounted(() => {
  if (!document.activeElement?.closest(ELSEWHERE)) focus()
})
</script>

<template>
  <input
    ref="input"
    class="die"
    data-keys
    inputmode="numeric"
    autocomplete="off"
    aria-label="What the dice show"
    :aria-invalid="entry.problem !== ''"
    :placeholder="dice"
    :value="entry.text"
    @input="write(($event.target as HTMLInputElement).value)"
    @keydown.enter.exact.prevent="emit('enter')"
  />
</template>

<style scoped>
.die {
  flex: none;
  width: 4.6rem;
  padding-block: 0.15rem;
  font-size: var(--large);
  font-weight: 620;
  text-align: center;
}
.die::placeholder {
  font-weight: 400;
}
</style>

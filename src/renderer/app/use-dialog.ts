import { defineStore } from 'pinia'
import { shallowRef, type Component } from 'vue'

/** The one form that a screen has open. It emits `close`. */
export const useDialog = defineStore('dialog', () => {
  const current = shallowRef<{ component: Component; props: object } | null>(null)

  function open(component: Component, props: object = {}): void {
    current.value = { component, props }
  }

  function close(): void {
    current.value = null
  }

  return { current, open, close }
})

import { useElementSize, useEventListener } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import type { Measure } from './captions'
import type { Size } from './frame'

const SAMPLE_PX = 100

function measureIn(family: string): Measure {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')
  if (pen) pen.font = `650 ${SAMPLE_PX}px ${family}`
  return (text) => (pen?.measureText(text).width ?? 0) / SAMPLE_PX
}

/** An element's size in its own ems, and the width of text in its font. */
export function useCanvas(element: Readonly<ShallowRef<HTMLElement | null>>): {
  size: ComputedRef<Size | null>
  measure: Ref<Measure>
} {
  const { width, height } = useElementSize(element)
  const size = computed(() => {
    if (!element.value || width.value === 0 || height.value === 0) return null
    const em = parseFloat(getComputedStyle(element.value).fontSize)
    return { width: width.value / em, height: height.value / em }
  })
  const family = getComputedStyle(document.documentElement).fontFamily
  const measure = shallowRef(measureIn(family))
  // Each alphabet of the font arrives when a name first needs it.
  useEventListener(document.fonts, 'loadingdone', () => (measure.value = measureIn(family)))
  return { size, measure }
}

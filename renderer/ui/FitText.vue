<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { inject, onMounted, useTemplateRef, watch } from 'vue'
import { fitSoon, type Fitting, searchFit, SMALLEST } from './fitting'
import { LEGIBLE } from './legible'

/** Fills the box that its parent gives it with the largest type, up to `size`, in which nothing is cut. */
const props = defineProps<{ text: string; size: number; align?: 'start' | 'end' }>()

const legible = inject(LEGIBLE, SMALLEST)
const box = useTemplateRef<HTMLElement>('box')
const words = useTemplateRef<HTMLElement>('words')
const boxSize = () => `${box.value?.clientWidth} ${box.value?.clientHeight}`
let fittedTo = ''

function begin(): Fitting | null {
  const [outer, inner] = [box.value, words.value]
  if (!outer || !inner) return null
  return {
    search: searchFit(props.size, legible),
    apply({ size, squeeze }) {
      inner.style.fontSize = `${size}px`
      if (inner.dataset.squeeze !== squeeze) inner.dataset.squeeze = squeeze
    },
    room() {
      // A text that is not shown is fitted once it is, since its box then grows.
      if (!outer.clientWidth || !inner.offsetHeight) return 1
      return Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight)
    },
    done: () => (fittedTo = boxSize()),
  }
}

const fit = () => fitSoon(box, begin)
onMounted(fit)
watch([() => props.text, () => props.size], fit, { flush: 'post' })
useResizeObserver(box, () => boxSize() === fittedTo || fit())
useEventListener(document.fonts, 'loadingdone', fit)
</script>

<template>
  <div ref="box" class="fit" :style="{ justifyContent: align ?? 'center', textAlign: align ?? 'center' }">
    <span ref="words" data-squeeze="none">{{ text }}</span>
  </div>
</template>

<style scoped>
.fit {
  display: flex;
  align-items: center;
  min-width: 0;
  min-height: 0;
  line-height: 1.02;
}

span {
  text-wrap: balance;
}

span:not([data-squeeze='none']) {
  font-family: var(--narrow);
  font-weight: 700;
}

[data-squeeze='long-words'] {
  overflow-wrap: anywhere;
}

[data-squeeze='any-word'] {
  word-break: break-all;
}
</style>

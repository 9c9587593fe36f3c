<script setup lang="ts">
import { circle } from './outlines'
import { scatter } from './scatter'

// All clockwise, or overlaps would be holes.
function guest(x: number, y: number, toasting: boolean): string {
  const body = `M${x - 62} ${y + 78}a46 46 0 0 1 46-46h32a46 46 0 0 1 46 46V890h-124z`
  const glass = `M${x + 36} ${y + 56}l16-104-7-4-4-58h46l-5 58-8 4-12 110z`
  return circle(x, y, 29) + body + (toasting ? glass : '')
}

const rows = [
  { colour: '#bd1668', top: 650, count: 21 },
  { colour: 'var(--ink)', top: 715, count: 17 },
].map(({ colour, top, count }) => ({
  colour,
  outline: Array.from({ length: count }, (_, index) =>
    guest(
      Math.round((index / (count - 1)) * 1960 - 40 + scatter(index, top) * 40),
      Math.round(top + scatter(index, count) * 44),
      scatter(index, top + 1) > 0.45,
    ),
  ).join(''),
}))
</script>

<template>
  <svg
    v-for="({ colour, outline }, row) in rows"
    :key="colour"
    viewBox="-40 540 2000 350"
    :style="{ animationDelay: `${row * -0.9}s` }"
    aria-hidden="true"
  >
    <path :d="outline" :fill="colour" />
  </svg>
</template>

<style scoped>
/* Slow and even, so that it gives the singer no beat to fight. It is wider than the stage by its sway,
   and moves by whole pixels, which need no resampling. */
svg {
  position: absolute;
  top: 540px;
  left: -40px;
  width: 2000px;
  height: 350px;
  animation: sway 1.8s steps(32) infinite alternate;
}

@keyframes sway {
  from {
    transform: translateX(-16px);
  }

  to {
    transform: translateX(16px);
  }
}
</style>

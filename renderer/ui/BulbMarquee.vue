<script setup lang="ts">
import { computed } from 'vue'
import { useBeat } from './motion'
import { circle } from './outlines'

/** A theatre sign: a sheet of paper in a frame of light bulbs. */
const { width, height } = defineProps<{ width: number; height: number }>()

const INSET = 27
const SPACING = 54
// As an animation, the bulbs would split the sign into four layers, which are dear to tilt and turn.
const beat = useBeat(1000)

function along(length: number): number[] {
  const span = length - 2 * (INSET + 36)
  const gaps = Math.round(span / SPACING)
  return Array.from({ length: gaps + 1 }, (_, index) => INSET + 36 + (span * index) / gaps)
}

/** Two outlines, each of every other bulb. */
const bulbs = computed(() => {
  const circles = [
    ...[INSET, height - INSET].flatMap((y) => along(width).map((x) => circle(x, y, 9))),
    ...[INSET, width - INSET].flatMap((x) => along(height).map((y) => circle(x, y, 9))),
  ]
  return [0, 1].map((set) => circles.filter((_, index) => index % 2 === set).join(''))
})
</script>

<template>
  <div class="marquee" :style="{ width: `${width}px`, height: `${height}px` }">
    <svg class="layer" :width :height aria-hidden="true">
      <path v-for="(d, set) in bulbs" :key="set" :class="{ dim: beat && (set + beat) % 2 }" :d />
    </svg>
    <div class="sheet"><slot /></div>
  </div>
</template>

<style scoped>
.marquee {
  position: relative;
  border-radius: 56px;
  background: var(--frame);
  box-shadow:
    0 0 0 7px var(--ink),
    0 24px 0 4px #0006;
}

path {
  fill: #fff;
  stroke: var(--gold);
  stroke-width: 7;
}

.dim {
  opacity: 0.55;
}

.sheet {
  position: absolute;
  inset: 50px;
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 20px 32px;
  border: 5px solid var(--ink);
  border-radius: 26px;
  background: var(--paper);
  color: var(--ink);
}
</style>

<script setup lang="ts">
import { scatter } from './scatter'

/** A `burst` falls once and comes to rest, so that play goes on without the stage being redrawn. */
const { burst } = defineProps<{ burst?: boolean }>()

const COLOURS = ['#ff8cc0', '#ffcf33', '#5fd4ff', '#c8f53c', '#fff6e0']

// Each piece moves by itself: whole sheets, though nearly empty, cost as much to compose as full ones.
const pieces = Array.from({ length: burst ? 30 : 56 }, (_, index) => {
  const seconds = 9 + 4 * scatter(index, 7)
  const depth = scatter(index, 10)
  return {
    background: COLOURS[index % COLOURS.length],
    '--turn': `rotate(${index * 47}deg)`,
    left: `${Math.round(scatter(index, 9) * 1890)}px`,
    top: `${Math.round(depth * 880)}px`,
    '--above': `${-Math.round(depth * 880) - 30}px`,
    animationDuration: `${burst ? seconds / 6 : seconds}s`,
    animationDelay: burst ? undefined : `${-depth * seconds}s`,
  }
})
</script>

<template>
  <div class="layer" aria-hidden="true">
    <i v-for="(style, index) in pieces" :key="index" :class="{ burst }" :style />
  </div>
</template>

<style scoped>
i {
  position: absolute;
  width: 26px;
  height: 13px;
  border-radius: 4px;
  transform: translateY(0) var(--turn);
  animation: fall linear infinite;
}

.burst {
  animation: settle ease-out;
}

@keyframes fall {
  from {
    transform: translateY(var(--above)) var(--turn);
  }

  to {
    transform: translateY(calc(var(--above) + 920px)) var(--turn);
  }
}

@keyframes settle {
  from {
    transform: translateY(-900px) var(--turn);
  }
}
</style>

<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'
import type { ScoreView } from '../../electron/host/view-types'
import FitText from '../ui/FitText.vue'
import { numeral, signed } from '../ui/words'

const { score } = defineProps<{
  score: ScoreView
  compact: boolean
  scored: boolean
  flying: boolean
  lit: boolean
  out: boolean
}>()

const change = ref({ count: 0, by: 0 })
// A timer rather than the animation's end, so that the points are seen with reduced motion too.
const landing = useTimeoutFn(() => (change.value.by = 0), 1600, { immediate: false })
watch(
  () => score.points,
  (now, before) => {
    change.value = { count: change.value.count + 1, by: now - before }
    landing.start()
  },
)
</script>

<template>
  <li class="desk" :class="{ compact, lit, out, scored }" :data-seat="score.id">
    <FitText class="name" :text="score.name" :size="compact ? 43 : 48" align="start" />
    <div class="note"><slot /></div>
    <div v-if="scored" class="points display">
      <FitText
        :key="change.count"
        :class="{ popped: change.count }"
        :text="numeral(score.points)"
        :size="compact ? 60 : 76"
      />
    </div>
    <div v-else-if="$slots.badge" class="points badge"><slot name="badge" /></div>
    <div
      v-if="change.by && flying"
      :key="change.count"
      class="change display"
      :class="{ loss: change.by < 0 }"
      aria-hidden="true"
      data-overlay
    >
      {{ signed(change.by) }}
    </div>
  </li>
</template>

<style scoped>
.desk {
  position: relative;
  display: grid;
  grid-template: 'name points' 66px 'note points' 56px / minmax(0, 1fr) auto;
  gap: 0 10px;
  padding: 12px 16px 8px 22px;
  border-radius: 24px 24px 0 0;
  background: var(--panel);
  box-shadow:
    inset 0 9px 0 var(--accent),
    0 0 0 5px var(--ink);
  animation: seated 0.4s calc(var(--place) * 50ms) ease-out backwards;
}

.compact {
  grid-template: 'name name' 68px 'note points' 58px / minmax(0, 1fr) auto;
  gap: 0 4px;
  padding: 10px 8px 6px;
}

.lit {
  background: var(--accent);
  box-shadow: 0 0 0 5px var(--paper);
  color: var(--ink);
}

.lit::before {
  content: '';
  position: absolute;
  top: -26px;
  left: calc(50% - 24px);
  border: solid transparent;
  border-width: 0 24px 24px;
  border-bottom-color: var(--paper);
}

.out {
  background: repeating-linear-gradient(-45deg, #14111f 0 14px, #27233a 14px 28px);
  box-shadow:
    inset 0 9px 0 #635d7a,
    0 0 0 5px var(--ink);
  color: var(--mist);
  animation:
    seated 0.4s calc(var(--place) * 50ms) ease-out backwards,
    knocked 0.6s ease-out;
}

.name {
  grid-area: name;
}

.note {
  display: flex;
  grid-area: note;
  align-items: center;
  gap: 8px;
  font-size: 32px;
  line-height: 0.95;
}

.points {
  display: grid;
  grid-area: points;
  grid-template: 100% / 100%;
  width: 124px;
  padding: 0 6px 8px;
  border-radius: 16px;
  background: var(--ink);
  color: var(--paper);
}

.desk:not(.compact) .points {
  margin-top: 8px;
}

.compact .points {
  width: 84px;
  padding: 0 4px 4px;
}

.desk .badge {
  place-items: center;
  padding: 0;
  color: var(--accent);
  font-size: 72px;
}

.compact .badge {
  font-size: 40px;
}

.change {
  position: absolute;
  right: 146px;
  bottom: 6px;
  z-index: 1;
  padding: 0 0.2em 0.12em;
  border: 4px solid var(--ink);
  border-radius: 50px;
  background: var(--gold);
  color: var(--ink);
  font-size: 60px;
  animation: fly 1.6s ease-in-out forwards;
}

.compact .change {
  right: 94px;
  font-size: 46px;
}

.loss {
  background: var(--bad);
  color: var(--paper);
}

@keyframes fly {
  0% {
    opacity: 0;
    transform: translate(var(--to-centre), -400px) scale(calc(var(--zoom) * 0.6));
  }

  12% {
    opacity: 1;
    transform: translate(var(--to-centre), -400px) scale(var(--zoom));
  }

  42%,
  85% {
    opacity: 1;
    transform: none;
  }

  100% {
    opacity: 0;
    transform: translateX(90px) scale(0.4);
  }
}

@keyframes seated {
  from {
    transform: translateY(150px);
  }
}

@keyframes knocked {
  25% {
    transform: translateY(-26px) rotate(-4deg);
  }

  55% {
    transform: translateY(18px) rotate(3deg);
  }
}
</style>

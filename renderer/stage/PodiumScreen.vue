<script setup lang="ts">
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import type { Placing } from '../../electron/night/state'
import ConfettiFall from '../ui/ConfettiFall.vue'
import FitText from '../ui/FitText.vue'
import { numeral, useWords } from '../ui/words'
import StageCurtains from './StageCurtains.vue'
import StageHeading from './StageHeading.vue'
import WinnersCup from './WinnersCup.vue'

/** `wins` is the key of what is said of the winner. */
const { view, placings } = defineProps<{ view: StageView; placings: Placing[]; wins: string }>()

const MEDALS = ['var(--gold)', '#dfe4f2', '#f0a868']
const HEIGHTS = [390, 340, 305, 275, 265, 255, 245, 235]

const { say, t, nameOf } = useWords()
const winners = computed(() => placings.filter(({ place }) => place === 1).map(({ seat }) => seat))
const everyone = computed(() => winners.value.length === (view.night.standings.length || placings.length))
const who = computed(() => {
  if (everyone.value || winners.value.length < 3)
    return everyone.value ? t('podium.everyone') : say({ names: winners.value })
  return t('podium.several', { count: winners.value.length })
})
const steps = computed(() =>
  placings.map((placing, index) => ({
    ...placing,
    style: {
      // The winner in the middle, and the others outwards by turns.
      order: index % 2 ? -index : index,
      flexGrow: [1.7, 1.35, 1.35][placing.place - 1] ?? 1,
      height: `${HEIGHTS[placing.place - 1] ?? 235}px`,
      '--delay': `${(placings.length - index) * 120}ms`,
      '--medal': MEDALS[placing.place - 1] ?? 'var(--mist)',
    },
  })),
)
</script>

<template>
  <StageCurtains />
  <svg class="layer" viewBox="0 0 1920 1080" aria-hidden="true">
    <path d="M380 0h120l760 882H700zM1540 0h-120L660 882h560z" fill="#fff" opacity="0.08" />
  </svg>
  <ConfettiFall />
  <StageHeading
    :view
    :who
    :doing="t(wins, {}, everyone ? 1 : winners.length)"
    :caption="t('podium.caption')"
  />
  <ol>
    <li v-for="{ seat, place, points, style } in steps" :key="seat" :class="{ first: place === 1 }" :style>
      <WinnersCup v-if="place === 1" class="cup dealt" />
      <span v-else class="medal display popped">{{ place }}</span>
      <FitText class="name display" :text="nameOf(seat)" :size="place === 1 ? 96 : 72" />
      <FitText class="points display" :text="numeral(points)" :size="place === 1 ? 124 : 80" />
      <span class="unit">{{ t(view.fewestWins ? 'cards' : 'points', {}, Math.abs(points)) }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  position: absolute;
  inset: 0 96px 198px;
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 6px;
}

li {
  position: relative;
  display: grid;
  flex-basis: 0;
  grid-template: minmax(0, 3fr) minmax(0, 2fr) 36px / 100%;
  min-width: 0;
  max-width: 560px;
  padding: 24px 16px 12px;
  border-radius: 26px 26px 0 0;
  background: var(--panel);
  box-shadow:
    inset 0 16px 0 var(--medal),
    0 0 0 6px var(--ink);
  animation: rise 0.6s var(--delay) ease-out backwards;
}

.first {
  padding-top: 52px;
  background: var(--gold);
  box-shadow:
    inset 0 40px 0 var(--frame),
    0 0 0 6px var(--ink);
  color: var(--ink);
}

.first::before {
  content: '';
  position: absolute;
  inset: 0 16px auto;
  height: 40px;
  background: radial-gradient(circle, #fff 6px, var(--gold) 7px 11px, transparent 12px) 0 0 / 48px 40px round;
}

.cup {
  position: absolute;
  bottom: 100%;
  left: 50%;
  width: min(280px, 100%);
  translate: -50%;
}

.medal {
  position: absolute;
  bottom: calc(100% + 22px);
  left: calc(50% - 54px);
  width: 108px;
  padding-bottom: 8px;
  border: 6px solid var(--ink);
  border-radius: 50%;
  background: var(--medal);
  box-shadow: 0 0 0 7px var(--medal);
  color: var(--ink);
  font-size: 72px;
  line-height: 88px;
  text-align: center;
}

.cup,
.medal {
  animation-delay: calc(var(--delay) + 0.5s);
}

.unit {
  font-size: 34px;
  text-align: center;
}

@keyframes rise {
  from {
    transform: translateY(720px);
  }
}
</style>

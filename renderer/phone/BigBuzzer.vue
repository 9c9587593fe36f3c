<script setup lang="ts">
import { useVibrate } from '@vueuse/core'
import { useWords } from '../ui/words'
import { useGuest } from './guest'

/** `prompt` names the race that is on. Without one the button still works, and a false start costs time. */
const { prompt } = defineProps<{ prompt?: string; hasFloor: boolean }>()

const BULBS = 20

const { t } = useWords()
const guest = useGuest()
const { vibrate } = useVibrate({ pattern: 40 })

function buzz(): void {
  void guest.send({ type: 'buzz', prompt })
  vibrate()
}
</script>

<template>
  <button
    :class="{ armed: prompt, won: hasFloor }"
    :data-choice="prompt && 'buzz'"
    @pointerdown="buzz"
    @click="$event.detail || buzz()"
    @contextmenu.prevent
  >
    <svg viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="97" class="ring" />
      <circle
        v-for="bulb in BULBS"
        :key="bulb"
        class="bulb"
        cy="86"
        r="4.5"
        :transform="`rotate(${(bulb * 360) / BULBS})`"
      />
      <g class="cap">
        <circle r="73" class="dome" />
        <path d="M-54-28A61 61 0 0 1-22-57" />
      </g>
    </svg>
    <span class="display">{{
      t(prompt ? 'choice.buzz' : `phones.page.${hasFloor ? 'yours' : 'notYet'}`)
    }}</span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  place-items: center;
  align-self: center;
  width: min(100%, 40vh);
  border-radius: 50%;
  font-size: min(11vw, 5vh);
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
}

button > * {
  z-index: 0;
  grid-area: 1 / 1;
}

.ring,
.dome {
  fill: var(--frame);
  stroke: var(--ink);
  stroke-width: 5;
}

.dome {
  fill: var(--panel);
}

.bulb {
  fill: var(--deep);
}

path {
  fill: none;
  stroke: #fffc;
  stroke-linecap: round;
  stroke-width: 6;
}

.armed,
.won {
  color: var(--ink);
  font-size: min(15vw, 7vh);
  text-transform: uppercase;
}

.armed .dome {
  fill: var(--accent);
}

.won .dome {
  fill: var(--gold);
}

.armed .bulb,
.won .bulb {
  fill: #fff;
  stroke: var(--gold);
  stroke-width: 3;
}

button:active .cap {
  scale: 0.94;
}
</style>

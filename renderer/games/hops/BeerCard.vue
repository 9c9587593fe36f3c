<script setup lang="ts">
import '../../ui/paper.css'
import { computed } from 'vue'
import type { Attribute, Beer } from '../../../electron/games/hops/deck'
import type { HopRun } from '../../../electron/games/hops/hop-runs'
import FitText from '../../ui/FitText.vue'
import { useWords } from '../../ui/words'
import BeerGlass from './BeerGlass.vue'
import { ATTRIBUTES, HOP_GREEN, shadeOf, SILVER, useBeerWords } from './beers'
import HopCone from './HopCone.vue'

const { beer, attribute, runs } = defineProps<{ beer: Beer; attribute: Attribute; runs: HopRun[] }>()

/** More hops than this, from a venue's own list, share one line without pills. */
const MOST_PILLS = 3

const { t } = useWords()
const { bare, hopsOf } = useBeerWords()
const shade = computed(() => shadeOf(beer))
const others = computed(() => ATTRIBUTES.filter((other) => other !== attribute))
</script>

<template>
  <article class="beer paper" :style="beer.silver ? { background: SILVER } : {}">
    <div class="band" :style="{ backgroundColor: beer.silver ? '#4d586b' : shade.band }">
      <FitText class="origin" :text="beer.country" :size="34" />
      <BeerGlass :brew="shade.brew" />
      <FitText class="origin" :text="beer.silver ? t('hops.stage.silver') : beer.style" :size="34" />
    </div>
    <div class="facts">
      <FitText class="name display" :text="beer.name" :size="80" align="start" />
      <FitText class="brewery" :text="beer.brewery" :size="38" align="start" />
      <div class="in-play">
        <FitText class="label" :text="t(`hops.inPlay.${attribute}`)" :size="34" />
        <FitText class="value display" :text="bare(beer, attribute)" :size="124" />
        <FitText :text="t(`hops.beatenBy.${attribute}`)" :size="34" />
      </div>
      <div v-for="other in others" :key="other" class="other">
        {{ t(`hops.short.${other}`) }}
        <FitText class="display" :text="bare(beer, other)" :size="60" align="end" />
      </div>
      <ul v-if="runs.length && runs.length <= MOST_PILLS" class="hops">
        <li
          v-for="{ hop, length } in runs"
          :key="hop"
          :style="{ flexGrow: hop.length + 2 * length, background: length > 1 ? HOP_GREEN : 'none' }"
        >
          <HopCone v-if="length > 1" />
          <FitText :text="hop" :size="40" />
        </li>
      </ul>
      <FitText v-else class="hops" :text="hopsOf(beer)" :size="36" align="start" />
    </div>
  </article>
</template>

<style scoped>
.beer {
  display: grid;
  grid-template: 100% / 204px minmax(0, 1fr);
  overflow: hidden;
}

.band {
  display: grid;
  grid-template: 76px minmax(0, 1fr) 108px / 100%;
  place-items: center;
  gap: 8px;
  background-image: repeating-conic-gradient(#0000 0 12deg, #0003 12deg 24deg);
}

.band svg {
  height: 100%;
}

.origin {
  place-self: stretch;
  padding: 0 4px;
  background: var(--ink);
  color: var(--paper);
}

.facts {
  display: grid;
  grid-template: 96px 44px 1fr 1fr 72px / minmax(0, 1fr) 250px;
  gap: 0 12px;
  padding: 10px 22px 16px;
}

.name,
.brewery,
.hops {
  grid-column: 1 / -1;
}

.in-play {
  display: grid;
  grid-row: span 2;
  grid-template: 42px minmax(0, 1fr) 40px / 100%;
  margin: 10px 0;
  padding: 10px 10px 12px;
  border-radius: 20px;
  background: var(--ink);
  color: var(--paper);
}

.label,
.value {
  color: var(--accent);
}

.value {
  padding-bottom: 0;
  translate: 0 -8px;
}

.other {
  display: grid;
  grid-template: 100% / auto minmax(0, 1fr);
  align-items: center;
  gap: 6px;
  margin: 10px 0 5px;
  padding: 0 14px;
  border-radius: 18px;
  background: #0c08181c;
  font-size: 32px;
}

.other + .other {
  margin: 5px 0 10px;
}

.other .fit {
  height: 76px;
  translate: 0 -4px;
}

ul {
  display: flex;
  gap: 8px;
}

li {
  display: flex;
  flex-basis: 0;
  min-width: 0;
  max-width: 380px;
  padding: 0 12px;
  border-radius: 24px;
  box-shadow: inset 0 0 0 4px var(--ink);
}

li svg {
  flex: none;
  width: 30px;
}

li .fit {
  flex: 1;
}
</style>

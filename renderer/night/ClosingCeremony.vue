<script setup lang="ts">
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import PodiumScreen from '../stage/PodiumScreen.vue'
import StageCurtains from '../stage/StageCurtains.vue'
import StageHeading from '../stage/StageHeading.vue'
import WinnersCup from '../stage/WinnersCup.vue'
import BulbMarquee from '../ui/BulbMarquee.vue'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'

const { view } = defineProps<{ view: StageView }>()

const ON_THE_PODIUM = 5

const { say, t } = useWords()
const latest = computed(() =>
  view.night.standings.filter(({ place }) => place === view.night.standings[0]?.place),
)
/** Two places with the same points look like a mistake, unless the room is told why. */
const pointsLine = computed(() => {
  const count = latest.value[0]?.points ?? 0
  const points = t('length.points', { count })
  const level = view.night.standings[latest.value.length]?.points === count
  return level ? t('night.ceremony.ahead', { points }) : points
})
const placings = computed(() =>
  view.night.standings
    .filter(({ place }, index) => index < ON_THE_PODIUM || (place === 1 && index < 8))
    .map(({ table, place, points }) => ({ seat: table, place, points })),
)
</script>

<template>
  <PodiumScreen v-if="!view.night.placesToCome" :view :placings wins="night.ceremony.wins" />
  <template v-else>
    <StageCurtains />
    <StageHeading :view :who="t('night.ceremony.title')" :doing="t('night.ceremony.caption')" caption="" />
    <BulbMarquee :key="view.night.placesToCome" class="card flipped" :width="1400" :height="620">
      <template v-if="latest[0]">
        <span class="tag">{{ t('night.ceremony.place', { place: latest[0].place }) }}</span>
        <FitText class="names display" :text="say({ names: latest.map(({ table }) => table) })" :size="190" />
        <FitText class="line" :text="pointsLine" :size="72" />
      </template>
      <template v-else>
        <WinnersCup class="cup" />
        <FitText class="line display" :text="t('night.ceremony.who')" :size="110" />
      </template>
    </BulbMarquee>
  </template>
</template>

<style scoped>
.card {
  position: absolute;
  top: 214px;
  left: 260px;
}

.tag {
  font-size: 72px;
}

.names,
.line {
  flex: 1 1 0;
  width: 100%;
}

.names {
  flex-grow: 3.4;
  text-shadow: 0 0.05em 0 var(--accent);
}

.cup {
  height: 300px;
  margin-top: 20px;
}
</style>

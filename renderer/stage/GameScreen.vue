<script setup lang="ts">
import { computed } from 'vue'
import type { Scene } from '../../electron/games/game'
import type { StageView } from '../../electron/host/view-types'
import type { Look } from '../games/look'
import GameClock from '../ui/GameClock.vue'
import { useWords } from '../ui/words'
import StageHeading from './StageHeading.vue'

const { view, scene } = defineProps<{ view: StageView; scene: Scene; look: Look; giant: boolean }>()

const { say, t } = useWords()
const shown = computed(() => (view.clocks.turn ? 'turn' : 'limit'))

/** Where a side's tables take turns, the flag says whose it is. */
const flag = computed(() => {
  if (!scene.turn) return null
  const [who, doing] = [say(scene.turn.who), say(scene.turn.doing)]
  const side = view.scores.find(
    ({ id, up, tables }) => scene.onTurn.includes(id) && up.length < tables.length,
  )
  if (!side?.up.length || scene.onTurn.length > 1) return { who, doing }
  const tables = say({ names: side.up })
  // A guest without a name is called by their table's already.
  const called = who === side.name ? tables : who
  const beside = called.startsWith(tables) ? side.name : tables
  return { who: called, doing: t('night.forSide', { side: beside, doing }) }
})
const clock = computed(() => view.clocks[shown.value])
</script>

<template>
  <div class="layer arena"><component :is="look.Arena" :view /></div>
  <StageHeading :who="flag?.who" :doing="flag?.doing" :view :narrow="giant" :caption="say(scene.caption)" />
  <GameClock
    v-if="clock"
    :key="shown"
    class="clock"
    :class="{ giant }"
    :clock
    :note="view.pause ? t(`stage.${view.pause}`) : undefined"
  />
</template>

<style scoped>
.arena {
  isolation: isolate;
}

.clock {
  position: absolute;
  top: 54px;
  left: 810px;
  transform-origin: top;
  transition: scale 0.3s;
}

.giant {
  scale: 2;
}
</style>

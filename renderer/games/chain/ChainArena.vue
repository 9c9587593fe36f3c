<script setup lang="ts">
import { computed } from 'vue'
import type { ChainArena } from '../../../electron/games/chain/scene'
import type { StageView } from '../../../electron/host/view-types'
import ConfettiFall from '../../ui/ConfettiFall.vue'
import ChainRow from './ChainRow.vue'
import FaceOff from './FaceOff.vue'
import InterludeScene from './InterludeScene.vue'
import SpecialCard from './SpecialCard.vue'
import TableLegend from './TableLegend.vue'

const { view } = defineProps<{ view: StageView<ChainArena> }>()

const arena = computed(() => view.scene?.arena)
const moment = computed(() => arena.value?.moment)
const last = computed(() => arena.value?.chain.at(-1))
const made = computed(() => {
  if (moment.value?.name !== 'chain' || moment.value.task !== 'freestyle') return undefined
  return (arena.value?.referee?.from ?? last.value)?.number
})
</script>

<template>
  <div class="layer grooves" />
  <template v-if="arena && moment">
    <ConfettiFall v-if="moment.name === 'interlude' && moment.winner" burst />
    <div class="table" :data-moment="moment.name">
      <SpecialCard
        v-if="moment.name === 'special'"
        :key="moment.special"
        class="dealt"
        :special="moment.special"
      />
      <InterludeScene
        v-else-if="moment.name === 'interlude'"
        :moment
        :round-win="Number(view.options.roundWin)"
      />
      <FaceOff v-else-if="moment.name === 'face-off' && last" :link="last" :seats="moment.seats" />
      <ChainRow v-else :arena :spinning="!!view.clocks.turn?.running" />
    </div>
    <TableLegend
      v-if="moment.name !== 'interlude'"
      :tokens="view.scores.length > 4"
      :direction="arena.direction"
      :made
    />
  </template>
</template>

<style scoped>
.grooves {
  background:
    radial-gradient(ellipse at 50% 50%, transparent 45%, #0007),
    repeating-radial-gradient(circle at 68% 42%, var(--deep) 0 34px, var(--ray) 35px 60px, var(--deep) 61px);
}

.table {
  position: absolute;
  inset: 206px 96px 424px;
  isolation: isolate;
  display: flex;
  align-items: center;
  justify-content: center;
}
</style>

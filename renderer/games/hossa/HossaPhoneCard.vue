<script setup lang="ts">
import { computed } from 'vue'
import type { HossaArena } from '../../../electron/games/hossa/scene'
import type { SeatView } from '../../../electron/host/view-types'
import ScaledCanvas from '../../ui/ScaledCanvas.vue'
import TermCard from './TermCard.vue'

const { view } = defineProps<{ view: SeatView<HossaArena> }>()

const arena = computed(() => view.scene?.arena)
/** While two cards lie on the table, the tile holder's buttons name them. */
const card = computed(() => (arena.value?.phase === 'pick' ? undefined : arena.value?.cards[0]))
</script>

<template>
  <div v-if="card" class="card">
    <ScaledCanvas :width="820" :height="400">
      <TermCard class="marquee" :card :width="800" :height="360" :open="arena?.phase !== 'free-choice'" />
    </ScaledCanvas>
  </div>
</template>

<style scoped>
.card {
  height: min(170px, 21vh);
}

.marquee {
  margin: 10px;
}
</style>

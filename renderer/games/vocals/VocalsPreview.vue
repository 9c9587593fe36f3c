<script setup lang="ts">
import type { VocalsCard } from '../../../electron/games/vocals/deck'
import CardFront from './CardFront.vue'

defineProps<{ card: VocalsCard }>()
</script>

<template>
  <CardFront
    class="front"
    :card="{ ...card, place: 1, extra: false, status: 'waiting', face: card }"
    :face="card"
  />
</template>

<style scoped>
/* Its size on the stage, so that its text fits as it will there. */
.front {
  position: absolute;
  top: 50%;
  left: 50%;
  width: 1468px;
  height: 504px;
  transform: translate(-50%, -50%) scale(0.84);
}
</style>

<script setup lang="ts">
import ChainLinks from './ChainLinks.vue'

defineProps<{ stamp: string }>()
</script>

<template>
  <svg viewBox="-420 -90 840 180" aria-hidden="true">
    <g class="snapped"><ChainLinks transform="translate(-290 10) rotate(-14)" /></g>
    <g class="snapped" style="--from: -170px"><ChainLinks transform="translate(290 10) rotate(14)" /></g>
  </svg>
  <div class="stamp display stamped">{{ stamp }}</div>
</template>

<style scoped>
svg {
  width: min(100%, 840px);
  height: 180px;
}

.snapped {
  animation: snapped 0.4s 0.25s var(--spring) both;
}

@keyframes snapped {
  from {
    transform: translateX(var(--from, 170px));
  }
}

.stamp {
  position: absolute;
  top: 14px;
  padding: 0 36px 18px;
  border: 8px solid var(--paper);
  border-radius: 22px;
  background: var(--bad);
  font-size: 110px;
  text-transform: uppercase;
  rotate: -6deg;
}
</style>

<script setup lang="ts">
import '../../ui/paper.css'

/** What stands beside a seat's exit or win. */
defineProps<{ heading: string }>()
</script>

<template>
  <section class="paper">
    <h2 class="tag">{{ heading }}</h2>
    <slot />
  </section>
</template>

<style scoped>
section {
  height: 450px;
  padding: 20px 32px;
  box-shadow: 0 0 0 9px var(--gold);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../ui/FitText.vue'

export interface RankingRow {
  place: number
  name: string
  points: number
  /** What the latest game added. */
  gained?: number
}

const { rows, perColumn = 6 } = defineProps<{ rows: RankingRow[]; perColumn?: number }>()

const columns = computed(() => Math.min(3, Math.ceil(rows.length / perColumn)) || 1)
const style = computed(() => ({
  gridTemplate: `repeat(${Math.ceil(rows.length / columns.value) || 1}, minmax(0, 124px)) / repeat(${columns.value}, minmax(0, 1100px))`,
}))
</script>

<template>
  <ol :style :class="{ crowded: columns > 2 }">
    <li
      v-for="({ place, name, points, gained }, index) in rows"
      :key="`${name}-${index}`"
      class="flipped"
      :class="{ first: place === 1 && points }"
      :style="{ animationDelay: `${index * 40}ms` }"
    >
      <FitText class="place display" :text="String(place)" :size="60" />
      <FitText :text="name" :size="72" align="start" />
      <FitText class="gained" :text="gained ? `+${gained}` : ''" :size="36" align="end" />
      <FitText class="points display" :text="String(points)" :size="72" />
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-flow: column;
  place-content: center;
  gap: 10px 18px;
}

li {
  display: grid;
  grid-template: 100% / 72px minmax(0, 1fr) auto 124px;
  gap: 8px;
  padding: 3px 3px 3px 6px;
  border-radius: 18px;
  background: var(--panel);
  box-shadow: 0 0 0 4px var(--ink);
}

.crowded li {
  grid-template-columns: 56px minmax(0, 1fr) auto 80px;
  gap: 5px;
}

.crowded .points {
  padding: 0 4px;
}

.gained:has(span:not(:empty)) {
  width: 58px;
}

.place {
  color: var(--accent);
}

.first {
  background: var(--gold);
}

.first,
.first .place {
  color: var(--ink);
}

.points {
  padding: 0 10px;
  border-radius: 15px;
  background: var(--ink);
  color: var(--paper);
}
</style>

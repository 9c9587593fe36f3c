<script setup lang="ts">
import { computed } from 'vue'
import type { HopsArena } from '../../../electron/games/hops/scene'
import { ICONS } from '../../ui/icons'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import type { DeskNoteProps } from '../look'

const { view, score, compact } = defineProps<DeskNoteProps<HopsArena>>()

const MOST_DRAWN = 12

const { t } = useWords()
const fan = computed(() => {
  const count = Math.min(score.points, MOST_DRAWN)
  const spread = Math.min(22, (compact ? 116 : 190) / count)
  return Array.from({ length: count }, (_, index) => ({
    left: `${8 + index * spread}px`,
    rotate: `${(index - (count - 1) / 2) * Math.min(6, 30 / count)}deg`,
  }))
})
</script>

<template>
  <span v-if="view.scene?.arena.canInterrupt.includes(score.id)" class="match popped">
    <LineIcon :path="ICONS.bolt" />{{ t('hops.stage.matches') }}
  </span>
  <div v-else class="fan" aria-hidden="true">
    <i v-for="(place, index) in fan" :key="index" :style="place" />
  </div>
</template>

<style scoped>
.fan {
  position: relative;
  height: 52px;
}

i {
  position: absolute;
  width: 36px;
  height: 52px;
  border: 3px solid var(--ink);
  border-radius: 7px;
  background: var(--paper);
}

.match {
  display: flex;
  align-items: center;
  padding: 8px 14px 10px 6px;
  border-radius: 14px;
  background: var(--paper);
  color: var(--ink);
}
</style>

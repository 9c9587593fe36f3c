<script setup lang="ts">
import { computed } from 'vue'
import type { HossaArena } from '../../../electron/games/hossa/scene'
import FitText from '../../ui/FitText.vue'
import { ICONS } from '../../ui/icons'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import type { DeskNoteProps } from '../look'
import BlackTile from './BlackTile.vue'
import CounterCubes from './CounterCubes.vue'

const { view, score, compact } = defineProps<DeskNoteProps<HossaArena>>()

const { t } = useWords()
const arena = computed(() => view.scene?.arena)
const note = computed(() => {
  const among = (seats: string[] = []) => seats.includes(score.id)
  if (among(arena.value?.silent)) return { icon: ICONS.cross, text: t('hossa.stage.silent') }
  if (among(arena.value?.singingAlong))
    return { icon: ICONS.note, text: compact ? '+1' : t('hossa.stage.along') }
  if (among(view.scene?.out)) return { icon: ICONS.lock, text: t('hossa.stage.lockedOut') }
  const key = among(arena.value?.racers) && score.buzzKey
  return key ? { icon: ICONS.bolt, text: t('stage.key', { key }) } : null
})
</script>

<template>
  <BlackTile
    v-if="arena?.tileHolder === score.id"
    class="tile popped"
    role="img"
    :aria-label="t('hossa.stage.tile')"
  />
  <template v-if="note">
    <LineIcon v-if="!compact || note.icon === ICONS.note" :path="note.icon" /><FitText
      class="text"
      :text="note.text"
      :size="34"
      align="start"
    />
  </template>
  <CounterCubes v-else-if="arena?.cubes" :points="score.points" />
</template>

<style scoped>
.tile {
  position: absolute;
  top: -62px;
  left: 6px;
  width: 78px;
}

.text {
  flex: 1;
  height: 56px;
}
</style>

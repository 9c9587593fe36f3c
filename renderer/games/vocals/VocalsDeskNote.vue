<script setup lang="ts">
import { computed } from 'vue'
import type { VocalsArena } from '../../../electron/games/vocals/scene'
import FitText from '../../ui/FitText.vue'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import type { DeskNoteProps } from '../look'
import BonusSign from './BonusSign.vue'
import { GLYPHS } from './glyphs'

const { view, score } = defineProps<DeskNoteProps<VocalsArena>>()

const { t, nameOf } = useWords()
const arena = computed(() => view.scene?.arena)
const team = computed(() => arena.value?.teams[score.id])
const note = computed(() => {
  if (!arena.value || !team.value) return null
  const { seat, holder, watcher } = arena.value
  if (seat === score.id) return { icon: GLYPHS.recite, role: 'holds', player: holder }
  if (watcher && score.players.includes(watcher))
    return { icon: GLYPHS.eye, role: 'watches', player: watcher }
  return { icon: GLYPHS.again, role: 'next', player: team.value.due }
})
const progress = computed(() => Math.min(1, Math.max(0, score.points / (arena.value?.target ?? Infinity))))
</script>

<template>
  <template v-if="note">
    <LineIcon :path="note.icon" />
    <FitText
      class="text"
      :text="
        view.scores.length > 2
          ? nameOf(note.player)
          : t(`vocals.desk.${note.role}`, { player: nameOf(note.player) })
      "
      :size="36"
      align="start"
    />
  </template>
  <div v-if="arena?.target" class="track"><i :style="{ transform: `scaleX(${progress})` }" /></div>
  <div class="held">
    <BonusSign v-for="(bonus, index) in team?.bonuses" :key="index" class="chip popped" :bonus />
  </div>
</template>

<style scoped>
.text {
  flex: 1;
  height: 66px;
  margin-top: -12px;
}

.track {
  position: absolute;
  inset: auto 0 0;
  height: 8px;
  background: var(--ink);
}

.track i {
  display: block;
  height: 100%;
  background: var(--gold);
  transform-origin: left;
  transition: transform 0.6s;
}

/* A thick wad of cards overlaps rather than spills. */
.held {
  position: absolute;
  top: -36px;
  right: 112px;
  display: grid;
  grid-auto-columns: minmax(0, 62px);
  grid-auto-flow: column;
  max-width: 60%;
}

.chip {
  width: 60px;
  border: 3px solid var(--ink);
  border-radius: 10px;
  background: var(--gold);
  color: var(--ink);
}
</style>

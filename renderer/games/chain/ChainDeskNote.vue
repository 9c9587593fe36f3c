<script setup lang="ts">
import { computed } from 'vue'
import type { ChainArena } from '../../../electron/games/chain/scene'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import type { DeskNoteProps } from '../look'
import { STROKES } from './strokes'

const { view, score } = defineProps<DeskNoteProps<ChainArena>>()

const { t } = useWords()
const canRedraw = computed(() => view.scene?.arena.canRedraw.includes(score.id))
const words = computed(() => t(canRedraw.value ? 'chain.stage.redraw' : 'chain.stage.redrawn'))
</script>

<template>
  <span v-if="view.scene?.out.includes(score.id)" class="stamp stamped">{{ t('chain.stage.out') }}</span>
  <template v-else>
    <span class="token" :class="{ spent: !canRedraw }" role="img" :aria-label="words">
      <LineIcon v-if="canRedraw" :path="STROKES.redraw" />
    </span>
    <span v-if="!compact" aria-hidden="true">{{ words }}</span>
  </template>
</template>

<style scoped>
.stamp {
  padding: 6px 10px 8px;
  border-radius: 8px;
  background: var(--bad);
  color: var(--paper);
  text-transform: uppercase;
  rotate: -8deg;
}

.token {
  display: grid;
  flex: none;
  place-items: center;
  width: 52px;
  height: 52px;
  border-radius: 50%;
  background: var(--paper);
  color: var(--ink);
  font-size: 36px;
}

.spent {
  border: 4px dashed;
  background: none;
  color: inherit;
  opacity: 0.6;
}
</style>

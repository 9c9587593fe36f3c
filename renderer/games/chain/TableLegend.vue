<script setup lang="ts">
import type { ChainArena } from '../../../electron/games/chain/scene'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import { STROKES } from './strokes'

/** `made` counts the links of a Freestyle 5. `tokens` explains the sign on desks too narrow for words. */
defineProps<{ direction: ChainArena['direction']; made?: number; tokens: boolean }>()

const { t } = useWords()
</script>

<template>
  <div class="legend">
    <span :key="direction" class="direction popped" :class="{ left: direction < 0 }">
      {{ t(direction > 0 ? 'chain.stage.right' : 'chain.stage.left') }}<LineIcon :path="STROKES.arrow" />
    </span>
    <template v-if="made !== undefined">
      <i v-for="link in 5" :key="link" :class="{ lit: link <= made }" />
      <b>{{ t('chain.stage.made', { count: made }) }}</b>
    </template>
    <template v-else-if="tokens"
      ><LineIcon class="redraw" :path="STROKES.redraw" />{{ t('chain.stage.canRedraw') }}</template
    >
  </div>
</template>

<style scoped>
.legend {
  position: absolute;
  top: 676px;
  left: 96px;
  display: flex;
  align-items: center;
  gap: 10px;
  height: 44px;
  color: var(--mist);
  font-size: 32px;
}

.direction {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 100%;
  margin-right: 18px;
  padding: 0 20px;
  border-radius: 22px;
  background: var(--paper);
  color: var(--ink);
}

.left {
  flex-direction: row-reverse;
  background: var(--gold);
}

.left svg {
  scale: -1 1;
}

i {
  width: 40px;
  height: 40px;
  border: 4px solid var(--accent);
  border-radius: 50%;
}

.lit {
  background: var(--accent);
}

b {
  color: var(--accent);
  font-size: 43px;
}
</style>

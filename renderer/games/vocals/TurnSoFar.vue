<script setup lang="ts">
import type { Sum } from '../../../electron/games/vocals/tally'
import FitText from '../../ui/FitText.vue'
import { signed, useWords } from '../../ui/words'

defineProps<{ sum: Sum }>()

const { t } = useWords()
</script>

<template>
  <div>
    <p class="heading">{{ t('vocals.stage.thisTurn') }}</p>
    <FitText
      :key="sum.total"
      class="total display popped"
      :class="{ loss: sum.total < 0 }"
      :text="signed(sum.total)"
      :size="110"
      align="start"
    />
    <p class="sum">({{ sum.correct }} − {{ sum.penalties }}) × {{ sum.multiplier }}</p>
  </div>
</template>

<style scoped>
.heading {
  font-size: 32px;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.total {
  height: 120px;
  color: var(--good);
}

.loss {
  color: var(--vocals-loss);
}

.sum {
  font-size: 40px;
  white-space: nowrap;
}
</style>

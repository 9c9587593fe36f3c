<script setup lang="ts">
import '../ui/paper.css'
import type { StageView } from '../../electron/host/view-types'
import type { Look } from '../games/look'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'
import StageHeading from './StageHeading.vue'

defineProps<{ view: StageView; look: Look }>()

const { t } = useWords()
</script>

<template>
  <StageHeading :view :who="t('setup.howTo')" :doing="t(`${view.title}.tagline`)" caption="" />
  <ol>
    <li
      v-for="step in 3"
      :key="step"
      class="paper dealt"
      :style="{ animationDelay: `${(step - 1) * 150}ms` }"
    >
      <span class="number display">{{ step }}</span>
      <div class="picture" aria-hidden="true">
        <svg viewBox="0 0 480 220" class="art display popped" :style="{ animationDelay: `${step * 450}ms` }">
          <component :is="look.HowToArt" :view :step />
        </svg>
      </div>
      <FitText
        class="title display"
        :text="t(`${view.title}.games.${view.game}.howTo.${step}.title`)"
        :size="72"
      />
      <FitText class="text" :text="t(`${view.title}.games.${view.game}.howTo.${step}.text`)" :size="46" />
    </li>
  </ol>
</template>

<style scoped>
ol {
  position: absolute;
  inset: 206px 96px auto;
  display: grid;
  grid-template: 506px / repeat(3, minmax(0, 1fr));
  gap: 32px;
}

li {
  position: relative;
}

.number {
  position: absolute;
  top: -16px;
  left: -16px;
  z-index: 1;
  width: 84px;
  border: 6px solid var(--ink);
  border-radius: 50%;
  background: var(--accent);
  font-size: 54px;
  line-height: 66px;
  padding-bottom: 6px;
  text-align: center;
}

.picture {
  border-bottom: 6px solid var(--ink);
  border-radius: 30px 30px 0 0;
  background: var(--frame);
}

.art {
  display: block;
  width: 480px;
  height: 220px;
  margin: auto;
  fill: var(--ink);
  text-anchor: middle;
}

.title {
  height: 84px;
  margin: 4px 20px 0;
}

.text {
  align-items: start;
  height: 158px;
  margin: 8px 22px 0;
}
</style>

<script setup lang="ts">
import '../ui/paper.css'
import { computed } from 'vue'
import type { SetupView, StageView } from '../../electron/host/view-types'
import BulbMarquee from '../ui/BulbMarquee.vue'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'
import StageHeading from './StageHeading.vue'

const { view, setup } = defineProps<{ view: StageView; setup: SetupView }>()

const { say, t } = useWords()
const highlighted = computed(() => view.prompt.choices[view.prompt.highlighted])
const columns = computed(() =>
  Math.max(2, Math.ceil(setup.settings.length / (setup.settings.length > 8 ? 3 : 2))),
)
</script>

<template>
  <StageHeading
    :view
    :who="t('setup.title')"
    :doing="t('setup.estimate', { count: setup.minutes })"
    :caption="
      setup.familyCards === null
        ? t(`${view.title}.tagline`)
        : t('setup.family', { count: setup.familyCards })
    "
  />
  <ul v-if="setup.page === 'overview'" :style="{ '--columns': columns }">
    <li
      v-for="{ id, name, value } in setup.settings"
      :key="id"
      class="paper"
      :class="{ chosen: highlighted?.id === id }"
    >
      <FitText class="name" :text="say(name)" :size="36" />
      <FitText class="value display" :text="say(value)" :size="72" />
    </li>
  </ul>
  <BulbMarquee v-else :key="setup.page" class="question flipped" :width="1300" :height="490">
    <FitText class="ask" :text="say(view.prompt.ask)" :size="64" />
    <FitText class="answer display" :text="highlighted ? say(highlighted.label) : ''" :size="150" />
    <FitText class="detail" :text="highlighted?.detail ? say(highlighted.detail) : ''" :size="48" />
  </BulbMarquee>
</template>

<style scoped>
ul {
  position: absolute;
  inset: 224px 96px 380px;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 24px;
}

li {
  display: grid;
  grid-template: 44px minmax(0, 1fr) / 100%;
  width: calc((100% + 24px) / var(--columns) - 25px);
  padding: 16px 24px 20px;
  border-radius: 28px;
  contain: size;
}

.chosen {
  background: var(--accent);
  box-shadow: 0 0 0 7px var(--paper);
}

.name {
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.question {
  position: absolute;
  top: 212px;
  left: 310px;
}

.ask,
.detail {
  width: 100%;
  height: 72px;
}

.answer {
  width: 100%;
  height: 196px;
  text-shadow: 0 0.05em 0 var(--accent);
}
</style>

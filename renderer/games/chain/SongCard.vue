<script setup lang="ts">
import '../../ui/paper.css'
import { computed } from 'vue'
import type { Verdict } from '../../../electron/games/chain/referee'
import type { LinkFace } from '../../../electron/games/chain/scene'
import FitText from '../../ui/FitText.vue'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import { useFaces } from './faces'
import { FINDINGS } from './strokes'

const { link, verdict } = defineProps<{ link: LinkFace; foot: string; verdict?: Verdict | null }>()

const { say, t } = useWords()
const faceOf = useFaces()
const face = computed(() => faceOf(link))
const finding = computed(() => verdict && FINDINGS[verdict.finding])
</script>

<template>
  <article class="song-card paper">
    <FitText class="label" :text="face.label" :size="43" align="start" />
    <div class="years display">{{ face.years }}</div>
    <FitText class="title display" :text="face.title" :size="140" align="start" />
    <FitText
      class="credits"
      :text="face.credits || (link.song ? '' : t('chain.stage.heard'))"
      :size="76"
      align="start"
    />
    <div class="foot" :style="finding?.paint">
      <LineIcon v-if="finding" :path="finding.icon" />
      <FitText :text="verdict ? say(verdict.words) : foot" :size="verdict ? 64 : 52" />
    </div>
  </article>
</template>

<style scoped>
.song-card {
  position: relative;
  display: grid;
  grid-template:
    'label years' 80px
    'title title' minmax(0, 1fr)
    'credits credits' 104px
    'foot foot' 84px / minmax(0, 1fr) auto;
  gap: 0 16px;
  height: 450px;
  padding: 10px 34px 0;
  box-shadow:
    0 0 0 9px var(--accent),
    0 22px 0 6px #0007;
}

.years {
  color: var(--frame);
  font-size: 72px;
  line-height: 72px;
}

.title {
  grid-area: title;
}

.credits {
  grid-area: credits;
  margin: 6px 0;
}

.foot {
  display: flex;
  grid-area: foot;
  align-items: center;
  gap: 10px;
  margin: 0 -34px;
  padding: 0 28px 4px;
  border-top: 6px solid var(--ink);
  border-radius: 0 0 29px 29px;
  background: var(--frame);
  color: var(--paper);
  font-size: 60px;
}

.foot .fit {
  flex: 1;
  height: 100%;
}
</style>

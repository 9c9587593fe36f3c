<script setup lang="ts">
import type { CardView } from '../../../electron/games/vocals/scene'
import FitText from '../../ui/FitText.vue'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import type { Choose } from '../look'
import { GLYPHS } from './glyphs'

/** The hand as a list. A card's buttons are the choices `first-N`, `mark-N` and `convert-N`. */
defineProps<{ cards: CardView[]; offered: string[]; choose: Choose }>()

const ACTIONS = { first: GLYPHS.first, mark: GLYPHS.swap, convert: GLYPHS.describe }
const { t } = useWords()
</script>

<template>
  <ol>
    <li v-for="card in cards" :key="card.place" :class="[`vocals-${card.kind}`, card.status]">
      <p class="worth display" :aria-label="t(`vocals.card.${card.kind}`)">
        <LineIcon :path="GLYPHS[card.kind]" />{{ card.points }}
      </p>
      <div class="words">
        <FitText :text="card.face?.title ?? ''" :size="52" align="start" />
        <FitText
          v-if="card.face?.artists[0]"
          class="artist"
          :text="card.face.artists[0]"
          :size="30"
          align="start"
        />
      </div>
      <template v-for="(glyph, action) in offered.length ? ACTIONS : {}" :key="action">
        <button
          :disabled="!offered.includes(`${action}-${card.place}`)"
          :aria-pressed="action === 'mark' ? card.status === 'marked' : undefined"
          :data-choice="`${action}-${card.place}`"
          @click="choose(`${action}-${card.place}`)"
        >
          <LineIcon :path="glyph" />{{ t(`vocals.seat.${action}`) }}
        </button>
      </template>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  gap: 8px;
}

li {
  display: flex;
  gap: 8px;
  padding: 8px;
  border: 4px solid var(--paper);
  border-radius: 20px;
}

.marked {
  border-color: var(--gold);
  border-style: dashed;
}

.worth {
  display: grid;
  place-content: center;
  justify-items: center;
  width: clamp(40px, 7cqw, 80px);
  font-size: 36px;
}

.words {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-width: 0;
}

.artist {
  height: 34px;
}

button {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  width: clamp(84px, 12cqw, 140px);
  border-radius: 14px;
  background: var(--ink);
  font-size: clamp(20px, 2.4cqw, 28px);
}

button svg {
  font-size: 36px;
}

button:disabled {
  opacity: 0.25;
}

[aria-pressed='true'] {
  background: var(--gold);
  color: var(--ink);
}
</style>

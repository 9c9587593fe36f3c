<script setup lang="ts">
import { computed } from 'vue'
import type { CardView, VocalsArena } from '../../../electron/games/vocals/scene'
import FitText from '../../ui/FitText.vue'
import LineIcon from '../../ui/LineIcon.vue'
import { signed, useWords } from '../../ui/words'
import { pointsOf } from './cards'
import { STATUS_GLYPHS } from './glyphs'

const { arena } = defineProps<{ arena: VocalsArena }>()

const MOST_LISTED = 12
const { t } = useWords()
const listed = computed(() => arena.hand.slice(arena.hand.length > MOST_LISTED ? 1 - MOST_LISTED : 0))
const terms = computed(() => [
  { before: '(', figure: arena.sum.correct, name: 'correct' },
  { before: '−', figure: arena.sum.penalties, name: 'penalties' },
  { before: ') ×', figure: arena.sum.multiplier, name: 'bonus' },
  { before: '=', figure: signed(arena.sum.total), name: 'total' },
])
const outcome = (card: CardView) =>
  card.status === 'correct' || card.status === 'penalty' ? pointsOf(card) : t(`vocals.status.${card.status}`)
</script>

<template>
  <div class="sum">
    <template v-for="({ before, figure, name }, index) in terms" :key="name">
      <span class="sign display">{{ before }}</span>
      <p class="term popped" :class="name" :style="{ animationDelay: `${index * 200}ms` }">
        <span class="display">{{ figure }}</span>{{ t(`vocals.stage.${name}`) }}
      </p>
    </template>
  </div>
  <ol>
    <li v-if="listed.length < arena.hand.length" class="vocals-status" data-status="missed">
      {{ t('vocals.stage.earlier', { count: arena.hand.length - listed.length }) }}
    </li>
    <li
      v-for="card in listed"
      :key="card.place"
      class="vocals-status"
      :class="{ focus: card.place === arena.focus?.place }"
      :data-status="card.status"
    >
      <LineIcon :path="STATUS_GLYPHS[card.status] ?? ''" />
      <FitText class="title" :text="card.face?.title ?? ''" :size="52" align="start" />
      {{ outcome(card) }}
    </li>
  </ol>
</template>

<style scoped>
.sum {
  position: absolute;
  inset: 198px 200px auto;
  display: flex;
  justify-content: center;
  gap: 30px;
  height: 206px;
  padding: 8px;
  border: 8px solid var(--accent);
  border-radius: 40px;
  background: var(--ink);
}

.sign,
.term span {
  display: block;
  font-size: 120px;
  line-height: 126px;
  white-space: nowrap;
}

.term {
  padding: 0 12px;
  font-size: 36px;
  text-align: center;
  text-transform: uppercase;
}

.correct {
  color: var(--good);
}

.penalties {
  color: var(--vocals-loss);
}

.bonus {
  color: var(--gold);
}

.total {
  padding: 0 40px;
  border-radius: 24px;
  background: var(--gold);
  color: var(--ink);
}

ol {
  position: absolute;
  inset: 420px 96px 378px;
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 4px 12px;
}

li {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 0 16px;
  border-radius: 18px;
  box-shadow: inset 0 0 0 3px var(--panel);
  font-size: 43px;
}

.focus {
  z-index: 1;
  outline: 8px solid var(--gold);
}

.title {
  flex: 1;
  height: 100%;
}
</style>

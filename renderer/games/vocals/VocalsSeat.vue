<script setup lang="ts">
import { computed } from 'vue'
import type { VocalsArena } from '../../../electron/games/vocals/scene'
import FitText from '../../ui/FitText.vue'
import GameClock from '../../ui/GameClock.vue'
import { useWords } from '../../ui/words'
import type { SeatProps } from '../look'
import BonusOffer from './BonusOffer.vue'
import CardFront from './CardFront.vue'
import { isCovered, latest } from './cards'
import HandChips from './HandChips.vue'
import SeatChoices from './SeatChoices.vue'
import SeatHand from './SeatHand.vue'

const { view } = defineProps<SeatProps<VocalsArena>>()

const { say, t, nameOf } = useWords()
const arena = computed(() => view.scene?.arena)
const covered = computed(() => isCovered(view))
const choices = computed(() => (covered.value ? [] : (view.prompt?.choices ?? [])))
const onACard = ({ id }: { id: string }) => /^(first|mark|convert)-\d$/.test(id)
const showsHand = computed(() => {
  const { phase, hand } = arena.value ?? {}
  return (phase === 'prepare' || (phase === 'offer' && view.prompt)) && hand?.every(({ face }) => face)
})

const notice = computed(() => {
  if (covered.value) return t('vocals.stage.covered')
  const { role, phase, holder = '', guesses = [] } = arena.value ?? {}
  const text = role === 'writer' && guesses.find(({ seat }) => seat === view.seat)?.text
  if (text) return t('vocals.seat.yourAnswer', { text })
  if (view.prompt) return phase === 'ready' ? t('vocals.seat.ready') : say(view.prompt.ask)
  const guessing = role === 'guesser' && (phase === 'play' || phase === 'prepare')
  return guessing ? t('vocals.seat.listen', { player: nameOf(holder) }) : t('vocals.seat.wait')
})
</script>

<template>
  <div v-if="arena" class="seat">
    <header>
      <FitText class="role display" :text="t(`vocals.seat.${arena.role}`)" :size="44" align="start" />
      <p v-if="arena.sum.multiplier > 1 && view.seat === arena.seat" class="bonus display">
        ×{{ arena.sum.multiplier }}
      </p>
      <div v-if="view.clocks.turn" class="small-clock"><GameClock :clock="view.clocks.turn" /></div>
    </header>
    <HandChips v-if="arena.phase === 'play'" class="chips" :cards="latest(arena)" />
    <template v-if="!covered && showsHand">
      <p v-if="view.prompt" class="ask">{{ say(view.prompt.ask) }}</p>
      <SeatHand
        class="body"
        :cards="latest(arena)"
        :offered="choices.filter(onACard).map(({ id }) => id)"
        :choose
      />
    </template>
    <CardFront
      v-else-if="!covered && arena.focus?.face"
      class="body"
      :card="arena.focus"
      :face="arena.focus.face"
    />
    <template v-else-if="arena.offered.length && view.prompt">
      <p class="ask">{{ say(view.prompt.ask) }}</p>
      <BonusOffer class="body" :bonuses="arena.offered" />
    </template>
    <FitText v-else class="body notice display" :text="notice" :size="88" />
    <SeatChoices
      v-if="view.prompt"
      :key="view.prompt.id"
      class="choices"
      :choices="choices.filter((choice) => !onACard(choice))"
      :ask="say(view.prompt.ask)"
      :choose
    />
  </div>
</template>

<style scoped>
.seat {
  display: flex;
  flex-direction: column;
  gap: 14px;
  width: 100%;
  height: 100%;
  background: var(--deep);
  container-type: size;
}

header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 14px;
  height: 112px;
  padding: 0 20px;
  background: var(--accent);
  color: var(--ink);
}

.role {
  flex: 1;
  height: 100px;
}

.bonus {
  font-size: 52px;
}

/* The stage's clock, at seven tenths of its size. */
.small-clock {
  width: 210px;
  height: 90px;
  color: var(--paper);
  transform: scale(0.7);
  transform-origin: 0 0;
}

.chips,
.ask,
.body,
.choices {
  margin-inline: 20px;
}

.chips {
  height: 56px;
  font-size: 30px;
}

.ask {
  font-size: 30px;
  text-align: center;
}

.body {
  flex: 1 1 0;
  min-height: 0;
}

.notice {
  margin: 40px;
}

.seat > :last-child {
  margin-bottom: 20px;
}
</style>

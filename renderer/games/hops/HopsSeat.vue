<script setup lang="ts">
import { computed } from 'vue'
import type { Move } from '../../../electron/games/hops/moves'
import type { HandCard, HopsArena } from '../../../electron/games/hops/scene'
import { useWords } from '../../ui/words'
import type { SeatProps } from '../look'
import { offered, useBeerWords } from './beers'
import SeatCard from './SeatCard.vue'

const { view, choose } = defineProps<SeatProps<HopsArena>>()

const MOST_LARGE_CARDS = 2
const MOST_WITH_DETAIL = 3

const { say, t } = useWords()
const { reason } = useBeerWords()
const arena = computed(() => view.scene?.arena)
const hand = computed(() => arena.value?.hand)
/** A move of one card is a button on that card. Every other choice stands above the hand. */
const onCards = computed(() =>
  (hand.value ? offered(hand.value, view.prompt) : []).filter(
    ({ kind, cards }) => kind !== 'clear' && cards.length === 1,
  ),
)
const above = computed(() =>
  (view.prompt?.choices ?? []).filter(({ id }) => !onCards.value.some((move) => move.id === id)),
)
const status = computed(() => {
  if (view.prompt) return say(view.prompt.ask)
  const turn = view.scene?.turn
  return turn ? t('hops.seat.waiting', { seat: say(turn.who) }) : t('hops.seat.notNow')
})

const movesOf = ({ id }: HandCard) => onCards.value.filter(({ cards }) => cards.includes(id))

function actionOf({ kind, names }: Move): string {
  if (kind === 'interrupt') return t('hops.seat.interrupt')
  if (!arena.value?.attribute) return t('hops.seat.lead')
  return names ? t(`hops.seat.playAs.${names}`) : t('hops.seat.play')
}

/** The second tap of a double tap would answer the next question. */
function take(event: MouseEvent, id: string): void {
  if (event.detail < 2) void choose(id)
}
</script>

<template>
  <div v-if="arena && hand" class="seat">
    <div class="sheet">
      <header>
        <SeatCard
          v-if="arena.top"
          class="top"
          :beer="arena.top.beer"
          :attribute="arena.attribute"
          :runs="arena.runs"
        />
        <div class="question">
          <h2 class="display" role="status">{{ status }}</h2>
          <p>
            {{ t('hops.seat.pile', { count: arena.pile }) }} ·
            {{ t('hops.stage.toDraw', { count: arena.toDraw }) }}
          </p>
        </div>
      </header>
      <div v-if="above.length" class="buttons">
        <button v-for="{ id, label, detail } in above" :key="id" :data-choice="id" @click="take($event, id)">
          {{ say(label) }}
          <small v-if="detail && above.length <= MOST_WITH_DETAIL">{{ say(detail) }}</small>
        </button>
      </div>
      <h2 class="yours">{{ t('hops.seat.hand', { count: hand.cards.length }) }}</h2>
      <div class="cards" :class="{ few: hand.cards.length <= MOST_LARGE_CARDS }">
        <SeatCard
          v-for="card in hand.cards"
          :key="card.id"
          :beer="card.beer"
          :attribute="hand.attribute"
          :runs="arena.runs"
        >
          <div v-if="movesOf(card).length" class="buttons">
            <button
              v-for="move in movesOf(card)"
              :key="move.id"
              :class="move.kind"
              :data-choice="move.id"
              @click="take($event, move.id)"
            >
              {{ actionOf(move) }}
              <small v-if="move.clears">{{ t('hops.stage.clears') }}</small>
            </button>
          </div>
          <div v-else-if="card.obstacle" class="reason">{{ reason(card, hand.attribute) }}</div>
        </SeatCard>
      </div>
    </div>
  </div>
</template>

<style scoped>
.seat {
  overflow-y: auto;
  width: 100%;
  height: 100%;
  background: var(--deep);
  container-type: inline-size;
}

.sheet {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  min-height: 100%;
  padding: 0.7em;
  font-size: 4.2cqw;
}

header {
  display: grid;
  gap: 0.6em;
  padding: 0.6em;
  border-radius: 1em;
  background: var(--panel);
}

.question {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: 0.4em;
}

.question h2 {
  color: var(--accent);
  font-size: 1.4em;
  overflow-wrap: anywhere;
}

.yours {
  font-size: 1em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6em;
  font-size: 0.88em;
}

.few {
  flex: 1;
  max-height: 18em;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35em;
}

button {
  flex: 1 1 9em;
  min-height: 2.8em;
  padding: 0.2em 0.5em;
  border: 3px solid var(--ink);
  border-radius: 0.6em;
  background: var(--accent);
  color: var(--ink);
  font-size: 1.1em;
}

.cards button {
  flex-basis: 6em;
}

.interrupt {
  background: var(--ink);
  color: var(--paper);
}

small {
  display: block;
  font-size: 0.72em;
}

.reason {
  padding: 0.4em;
  border: 3px dashed;
  border-radius: 0.6em;
  text-align: center;
}

@container (min-width: 800px) {
  .sheet {
    font-size: 2.3cqw;
  }

  header {
    display: flex;
    gap: 1em;
  }

  .top {
    width: 42%;
  }

  .cards {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    font-size: 0.8em;
  }

  .few {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: 1.45em;
  }
}
</style>

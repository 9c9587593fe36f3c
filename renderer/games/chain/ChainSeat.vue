<script setup lang="ts">
import './controls.css'
import { computed } from 'vue'
import type { ChainArena } from '../../../electron/games/chain/scene'
import { useWords } from '../../ui/words'
import type { SeatProps } from '../look'
import { useFaces } from './faces'
import SongSearch from './SongSearch.vue'

const { view } = defineProps<SeatProps<ChainArena>>()

const { say, t } = useWords()
const faceOf = useFaces()
const arena = computed(() => view.scene?.arena)
const cards = computed(() => {
  if (!arena.value) return []
  const { moment, chain } = arena.value
  if (moment.name === 'interlude') return []
  if (moment.name !== 'special') return chain.slice(moment.name === 'vote' ? -2 : -1).map(faceOf)
  const words = `chain.special.${moment.special}`
  return [{ label: '', title: t(`${words}.name`), credits: t(`${words}.rule`), years: '' }]
})
const searching = computed(() => view.prompt?.choices.some(({ id }) => id === 'song'))
const buttons = computed(() => view.prompt?.choices.filter(({ input }) => !input) ?? [])
const news = computed(() => {
  const { referee, moment } = arena.value ?? {}
  const turn = view.scene?.turn
  if (moment?.name === 'chain' && referee?.song && referee.seat === view.seat) return t('chain.seat.sent')
  if (view.prompt) return say(view.prompt.ask)
  if (moment?.name === 'interlude') return say(moment.headline)
  if (view.scene?.out.includes(view.seat)) return t('chain.seat.out')
  return turn ? t('chain.seat.turn', { who: say(turn.who), doing: say(turn.doing) }) : ''
})
</script>

<template>
  <div class="seat">
    <article v-for="({ label, title, credits, years }, index) in cards" :key="index">
      <p class="top">
        <span>{{ label }}</span>{{ years }}
      </p>
      <h2 class="display">{{ title }}</h2>
      <p>{{ credits }}</p>
    </article>
    <p class="news" role="status">{{ news }}</p>
    <SongSearch
      v-if="searching"
      class="finder"
      :label="t('chain.referee.search')"
      @pick="(song) => choose('song', song)"
    />
    <div class="buttons" :class="{ alone: !searching }">
      <button
        v-for="{ id, label, detail } in buttons"
        :key="id"
        class="chain-button"
        :data-choice="id"
        @click="choose(id)"
      >
        {{ say(label) }}<small v-if="detail">{{ say(detail) }}</small>
      </button>
    </div>
  </div>
</template>

<style scoped>
.seat {
  display: flex;
  flex-direction: column;
  gap: 18px;
  overflow-y: auto;
  height: 100%;
  padding: 22px;
  background: var(--deep);
  font-size: 30px;
  overflow-wrap: anywhere;
}

article {
  padding: 14px 22px 18px;
  border: 6px solid var(--accent);
  border-radius: 26px;
  background: var(--paper);
  color: var(--ink);
}

.top {
  display: flex;
  justify-content: space-between;
  gap: 16px;
  color: var(--frame);
}

h2 {
  margin-bottom: 6px;
  font-size: 48px;
}

.news {
  font-size: 36px;
  text-align: center;
}

.finder {
  flex: 1 0 340px;
}

.buttons {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  gap: 14px;
}

.buttons button {
  min-height: 96px;
}

.alone {
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  font-size: 40px;
}

.alone button {
  min-height: 130px;
  border-color: var(--accent);
}
</style>

<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { PhoneView } from '../../electron/phones/view-types'
import type { Look } from '../games/look'
import ScaledCanvas from '../ui/ScaledCanvas.vue'
import { numeral, useWords } from '../ui/words'
import { useGuest } from './guest'
import PhoneClock from './PhoneClock.vue'
import PlainPrompt from './PlainPrompt.vue'
import ScoreList from './ScoreList.vue'

/** `look` is null until the game's own part of the page has been fetched. */
const { view, look } = defineProps<{ view: PhoneView & { status: 'in' }; look: Look | null }>()

const WIDTH = 600
const LEAST_HEIGHT = 860

const { t } = useWords()
const guest = useGuest()
const playing = computed(() => (look && view.seat?.scene ? view.seat : null))
/** A seat waits here only for as long as its game's look takes to load. */
const lull = computed(() => (view.seat?.scene ? 'next' : view.lull))
const score = computed(() => view.seat?.scores.find(({ id }) => id === view.seat?.seat))
const team = computed(() =>
  [...new Set([view.place, score.value?.name])].filter((name) => name && name !== view.name),
)
const room = useElementSize(useTemplateRef<HTMLElement>('screen'))
const height = computed(() =>
  Math.max(LEAST_HEIGHT, (WIDTH * room.height.value) / (room.width.value || WIDTH)),
)

function choose(id: string, value?: unknown): Promise<boolean> {
  return guest.send({ type: 'choose', id, value, prompt: view.seat?.prompt?.id ?? '' })
}
</script>

<template>
  <header>
    <div class="who">
      <h1 class="display">{{ view.name }}</h1>
      <p>{{ team.join(' · ') }}</p>
    </div>
    <p v-if="playing?.pause === 'paused'" class="chip">{{ t('stage.paused') }}</p>
    <PhoneClock v-else-if="playing?.clocks.turn" class="chip" :clock="playing.clocks.turn" />
    <p v-if="playing && score" class="chip">
      <span class="display">{{ numeral(score.points) }}</span>
      <small>{{ t(playing.fewestWins ? 'cards' : 'points', {}, Math.abs(score.points)) }}</small>
    </p>
  </header>
  <div v-if="view.passTo" class="phone-sheet cover">
    <div class="phone-card popped">
      <h2 class="display">{{ t('phones.page.passTo', { name: view.passTo.name }) }}</h2>
      <p>{{ t('phones.page.noPeeking') }}</p>
    </div>
    <button class="phone-button" @click="guest.send({ type: 'uncover', player: view.passTo.id })">
      {{ t('console.iAm', { name: view.passTo.name }) }}
    </button>
  </div>
  <div v-else-if="playing && look?.SeatScreen" ref="screen" class="screen">
    <ScaledCanvas :width="WIDTH" :height>
      <component :is="look.SeatScreen" :view="playing" :choose />
    </ScaledCanvas>
  </div>
  <PlainPrompt v-else-if="playing" :view="playing" :buzzer="view.buzzer" :choose>
    <component :is="look.PhoneCard" v-if="look?.PhoneCard" :view="playing" />
  </PlainPrompt>
  <div v-else class="phone-sheet">
    <div class="phone-card popped" role="status">
      <h2 v-if="view.seat?.screen === 'podium'" class="display">{{ t('podium.caption') }}</h2>
      <template v-else>
        <h2 class="display">{{ t(`phones.page.lull.${lull}.title`) }}</h2>
        <p>{{ t(`phones.page.lull.${lull}.text`) }}</p>
      </template>
    </div>
    <ScoreList v-if="view.seat?.screen === 'podium'" :view="view.seat" />
    <button
      v-if="view.seat?.screen !== 'game'"
      class="phone-button quiet leave"
      @click="guest.send({ type: 'leave' })"
    >
      {{ t('phones.page.leave') }}
    </button>
  </div>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 56px;
  padding: 6px 14px;
  background: var(--ink);
}

.who {
  flex: 1;
  font-size: 16px;
  overflow-wrap: anywhere;
}

h1 {
  color: var(--accent);
  font-size: 22px;
}

.chip {
  padding: 4px 12px 7px;
  border-radius: 12px;
  background: var(--panel);
  font-size: 24px;
  white-space: nowrap;
}

small {
  margin-left: 5px;
  font-size: 16px;
}

/* A game's own screen may draw the clock itself. */
header:has(+ .screen [role='timer']) [role='timer'] {
  display: none;
}

.screen {
  flex: 1;
  min-height: 0;
  background: var(--deep);
}

.cover {
  justify-content: center;
  gap: 32px;
}

.leave {
  margin-top: auto;
}
</style>

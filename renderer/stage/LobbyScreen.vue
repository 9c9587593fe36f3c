<script setup lang="ts">
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import JoinCard from '../phones/JoinCard.vue'
import BulbMarquee from '../ui/BulbMarquee.vue'
import FitText from '../ui/FitText.vue'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import StarGlints from '../ui/StarGlints.vue'
import { useWords } from '../ui/words'
import LobbyTickets from './LobbyTickets.vue'
import StageCurtains from './StageCurtains.vue'

const { view } = defineProps<{ view: StageView }>()

/** As many names as fit in the two lines below the tickets. */
const TABLES_NAMED = 10

const { t, nameOf } = useWords()
const venue = computed(() => view.shared.venue)
const phones = computed(() => view.shared.phones)
const footnote = computed(() => {
  const { tables, rehearsal } = view.night
  if (!tables.length) return t('lobby.buttons')
  const named = tables.length > TABLES_NAMED ? [] : tables.map(({ id }) => nameOf(id))
  const guests = tables.reduce((sum, { heads }) => sum + heads, 0)
  const counts = [t('night.tables', { count: tables.length }), t('players', { count: guests })]
  return [...(rehearsal ? [t('night.rehearsal')] : []), ...(named.length ? named : counts)].join(' · ')
})
</script>

<template>
  <StageCurtains />
  <StarGlints
    :glints="[
      [300, 130, 30],
      [270, 400, 20],
      [1640, 380, 32],
      [1620, 110, 20],
    ]"
  />
  <BulbMarquee class="sign dealt" :class="{ aside: phones }" :width="phones ? 1000 : 1180" :height="370">
    <div class="board">
      <img v-if="venue?.logo" :src="`/venue/${venue.logo}`" alt="" />
      <div class="words">
        <p class="welcome">
          <LineIcon :path="ICONS.mug" />{{ t(venue?.name ? 'venue.welcome' : 'lobby.welcome')
          }}<LineIcon :path="ICONS.mug" />
        </p>
        <FitText class="house display" :text="venue?.name || t('appName')" :size="170" />
      </div>
    </div>
  </BulbMarquee>
  <LobbyTickets class="tickets" :view />
  <JoinCard v-if="phones" class="join popped" :phones />
  <FitText class="footnote" :text="footnote" :size="43" />
</template>

<style scoped>
.sign {
  position: absolute;
  top: 60px;
  left: 370px;
}

.board {
  display: flex;
  gap: 24px;
  width: 100%;
}

img {
  width: 220px;
  height: 220px;
  object-fit: contain;
}

.words {
  flex: 1;
  min-width: 0;
}

.welcome {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 20px;
  font-size: 42px;
  letter-spacing: 0.08em;
  text-transform: uppercase;
  white-space: nowrap;
}

.house {
  height: 174px;
  text-shadow: 0 0.05em 0 var(--accent);
}

.tickets {
  position: absolute;
  inset: 482px 108px auto;
}

.sign.aside {
  left: 108px;
}

.aside img {
  width: 180px;
}

/* Beside both a logo and the code, the welcome has no room for its mugs. */
.aside img + .words svg {
  display: none;
}

.join {
  position: absolute;
  inset: 54px 102px 644px 1140px;
}

.footnote {
  position: absolute;
  inset: 786px 150px 202px;
  text-shadow: 0 3px 0 var(--ink);
}
</style>

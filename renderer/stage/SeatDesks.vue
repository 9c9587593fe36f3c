<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { ScoreView, StageView } from '../../electron/host/view-types'
import type { Look } from '../games/look'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import { useWords } from '../ui/words'
import LeadersCrown from './LeadersCrown.vue'
import SeatDesk from './SeatDesk.vue'

const { view } = defineProps<{ view: StageView; look?: Look }>()

const ROW = 1728
const WIDEST = 660
const POINTS_WIDTH = 130
const MOST_ZOOM = 3.2

const { t } = useWords()
const compact = computed(() => view.scores.length > 4)
const hasRoom = ({ id, players }: ScoreView) => !compact.value || players[0] === id
const gap = computed(() => (compact.value ? 10 : 18))
const pitch = computed(() => Math.min(WIDEST + gap.value, (ROW + gap.value) / view.scores.length))
/** How far right of the middle of the stage a desk's centre is. */
const offsetOf = (index: number) => (index - (view.scores.length - 1) / 2) * pitch.value

/** The desks whose points changed last. Their points appear side by side in the middle, and fly from there. */
const scorers = ref<string[]>([])
watch(
  () => view.scores,
  (now, before) => {
    const changed = now.filter(({ id, points }) =>
      before.some((old) => old.id === id && old.points !== points),
    )
    if (changed.length) scorers.value = changed.map(({ id }) => id)
  },
)

function flightOf(id: string, index: number) {
  const count = Math.max(1, scorers.value.length)
  const zoom = Math.min(MOST_ZOOM, ROW / count / POINTS_WIDTH)
  const start = (scorers.value.indexOf(id) - (count - 1) / 2) * zoom * POINTS_WIDTH
  // They land left of the desk's score, not on its centre.
  const landing = offsetOf(index) + (pitch.value - gap.value) / 2 - (compact.value ? 135 : 195)
  return { '--to-centre': `${start - landing}px`, '--zoom': zoom }
}

const crownAt = computed(() => {
  const merits = view.scores.map(({ points }) => (view.fewestWins ? -points : points))
  const best = Math.max(...merits)
  const leader = merits.indexOf(best)
  return leader === merits.lastIndexOf(best)
    ? ROW / 2 + offsetOf(leader) + (pitch.value - gap.value) / 2
    : null
})
</script>

<template>
  <div class="desks">
    <ul :aria-label="t('stage.scores')" :style="{ gap: `${gap}px` }">
      <SeatDesk
        v-for="(score, index) in view.scores"
        :key="score.id"
        :score
        :compact
        :scored="!!view.scene"
        :flying="!view.fewestWins"
        :lit="!!view.scene?.onTurn.includes(score.id)"
        :out="score.presence !== 'in' || !!view.scene?.out.includes(score.id)"
        :style="{ width: `${pitch - gap}px`, '--place': index, ...flightOf(score.id, index) }"
      >
        <span v-if="score.presence !== 'in'">{{ t(`stage.${score.presence}`) }}</span>
        <component :is="look.DeskNote" v-else-if="view.scene && look?.DeskNote" :view :score :compact />
        <template v-else-if="view.setup">
          <LineIcon v-if="hasRoom(score)" class="guest" :path="ICONS.guest" />
          <span v-if="score.players[0] !== score.id">{{
            t('players', { count: score.players.length })
          }}</span>
        </template>
        <template v-if="!view.scene && look && hasRoom(score)" #badge
          ><LineIcon :path="look.icon"
        /></template>
      </SeatDesk>
    </ul>
    <LeadersCrown v-if="view.scene" :at="crownAt" />
  </div>
</template>

<style scoped>
.desks {
  position: absolute;
  inset: 740px 96px auto;
}

.guest {
  color: var(--accent);
  font-size: 44px;
}

ul {
  display: flex;
  justify-content: center;
  height: 142px;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import type { Finisher } from '../../electron/input/finish'
import FitText from '../ui/FitText.vue'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import { useWords } from '../ui/words'

const { view } = defineProps<{ view: StageView }>()

const { t, nameOf } = useWords()

function noteOn({ gap, byLot }: Finisher, place: number): string {
  if (byLot) return t(place === 1 ? 'buzzers.race.wonLot' : 'buzzers.race.lostLot')
  if (place === 1) return t('buzzers.race.first')
  const seconds = (gap / 1000).toLocaleString(view.language, { minimumFractionDigits: 3 })
  return t('buzzers.race.gap', { seconds })
}

const rows = computed(() => {
  const { order = [], early = [] } = view.shared.race ?? {}
  if (!order.length) return early.map((seat) => ({ seat, place: 0, note: t('buzzers.race.early') }))
  return order.map((finisher, at) => ({ seat: finisher.seat, place: at + 1, note: noteOn(finisher, at + 1) }))
})
</script>

<template>
  <ol
    v-if="rows.length && view.scene && !view.overlay"
    class="race"
    :class="{ roomy: rows.length <= 4 }"
    :aria-label="t('buzzers.race.title')"
  >
    <li
      v-for="{ seat, place, note } in rows"
      :key="seat"
      class="popped"
      :class="{ winner: place === 1, early: !place }"
    >
      <span v-if="place" class="place display">{{ place }}</span>
      <span v-else class="place"><LineIcon :path="ICONS.lock" /></span>
      <FitText :text="nameOf(seat)" :size="43" align="start" />
      <FitText :text="note" :size="32" align="start" />
    </li>
  </ol>
</template>

<style scoped>
.race {
  position: absolute;
  top: 196px;
  right: 96px;
  display: grid;
  gap: 5px;
  width: 340px;
  border-radius: 18px;
  background: var(--ink);
}

/* A long name gets a second line where the arena has the height for it. */
.roomy {
  --name-height: 70px;
}

.roomy li {
  padding-bottom: 12px;
}

li {
  display: grid;
  grid-template: var(--name-height, 46px) 34px / 56px minmax(0, 1fr);
  gap: 0 10px;
  padding: 0 12px 4px 10px;
  border-radius: 18px;
  background: var(--ink);
  box-shadow: inset 0 0 0 3px var(--accent);
}

.place {
  display: grid;
  grid-row: span 2;
  place-items: center;
  font-size: 52px;
}

.winner {
  background: var(--gold);
  box-shadow: 0 0 0 4px var(--ink);
  color: var(--ink);
}

.early {
  background: var(--bad);
  box-shadow: 0 0 0 4px var(--ink);
}
</style>

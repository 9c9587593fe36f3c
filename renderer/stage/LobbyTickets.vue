<script setup lang="ts">
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import { lookOf, paintedAs } from '../games/registry'
import { useTimetable } from '../night/timetable'
import FitText from '../ui/FitText.vue'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import { useWords } from '../ui/words'

const { view } = defineProps<{ view: StageView }>()

const MOST_TICKETS = 5

const { say, t, timeOf } = useWords()
const timetable = useTimetable(() => view)
const highlighted = computed(() => view.prompt.choices[view.prompt.highlighted]?.id)

/** The running order from about where the night is, or without tables every game. */
const tickets = computed(() => {
  if (!view.night.byTables)
    return view.titles.map(({ id, winners }) => ({ id, title: id, winners, when: '', done: false }))
  const { slots } = timetable.value
  const next = slots.findIndex(({ status }) => status === 'next')
  const from = Math.max(0, Math.min(next < 0 ? slots.length : next - 1, slots.length - MOST_TICKETS))
  return slots.slice(from, from + MOST_TICKETS).map(({ id, title, winners, status, at }) => {
    const when =
      status === 'done' ? t('night.order.done') : status === 'next' ? t('night.nextUp') : timeOf(at)
    return { id, title, winners, when, done: status === 'done' }
  })
})
const chosen = computed(() =>
  tickets.value.find(({ title, done }) => !done && (title ?? 'break') === highlighted.value),
)

function stub({ title, winners }: (typeof tickets.value)[number]): string {
  const count = winners.length
  if (view.night.byTables && count > 1) return t('lobby.wonBy', { seats: t('night.tables', { count }) })
  if (count > 0 && count < 3) return t('lobby.wonBy', { seats: say({ names: winners }) })
  return t(`${title ?? 'night.break'}.tagline`)
}
</script>

<template>
  <ul>
    <li
      v-for="(ticket, index) in tickets"
      :key="ticket.id"
      class="popped"
      :class="{ chosen: ticket === chosen, plain: !ticket.title || ticket.done }"
      :style="{ ...paintedAs(ticket.title), animationDelay: `${index * 80}ms` }"
    >
      <FitText class="when" :text="ticket.when" :size="34" align="start" />
      <LineIcon class="icon" :path="lookOf(ticket.title)?.icon ?? ICONS.mug" />
      <FitText
        class="name display"
        :text="t(ticket.title ? `${ticket.title}.name` : 'night.break.title')"
        :size="72"
        align="start"
      />
      <FitText class="stub" :text="stub(ticket)" :size="40" align="start" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  justify-content: center;
  gap: 28px;
}

li {
  position: relative;
  flex: 1;
  min-width: 0;
  max-width: 480px;
  padding: 12px 22px 4px;
  border-radius: 26px;
  background: var(--accent);
  box-shadow: 0 14px 0 #0006;
  color: var(--ink);
  transition: translate 0.15s;
}

.plain {
  background: var(--mist);
}

.chosen {
  box-shadow:
    0 0 0 6px var(--ink),
    0 0 0 13px var(--paper);
  translate: 0 -8px;
}

.when {
  height: 44px;
  margin-right: 52px;
  text-transform: uppercase;
}

.icon {
  position: absolute;
  top: 14px;
  right: 18px;
  font-size: 48px;
}

.name {
  height: 140px;
  margin-bottom: 8px;
}

.stub {
  box-sizing: content-box;
  height: 68px;
  border-top: 5px dashed var(--ink);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import type { Act } from '../../electron/night/plan'
import { useCalls } from '../console/calls'
import IconButton from '../console/IconButton.vue'
import { valueOf } from '../console/value-of'
import { useWords } from '../ui/words'
import OrderTemplates from './OrderTemplates.vue'
import { useTimetable } from './timetable'

const { view } = defineProps<{ view: ConsoleView }>()

const { t, timeOf } = useWords()
const { call } = useCalls('planning/')
const timetable = useTimetable(() => view.stage)
const slots = computed(() =>
  view.plan.order.map((act) => ({ act, timed: timetable.value.slots.find(({ id }) => id === act.id) })),
)
const extras = computed((): Act[] => [
  ...view.stage.titles.map(({ id }) => ({ title: id, length: 'short' as const })),
  { minutes: 10 },
])

const setOrder = (order: Act[]) => call('PUT', 'order', { order })
const nameOfAct = (act: Act) => t('title' in act ? `${act.title}.name` : 'night.break.title')

function splice(index: number, count: number, ...acts: (object | undefined)[]): void {
  const order: Act[] = [...view.plan.order]
  order.splice(index, count, ...(acts as Act[]))
  void setOrder(order)
}
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('night.order.title') }}</h2>
      {{ t('night.order.ends', { time: timeOf(timetable.end) }) }}
    </header>
    <ol class="rows">
      <li v-for="({ act, timed }, index) in slots" :key="act.id">
        <span class="when soft">
          {{
            timed?.status === 'done' || timed?.status === 'now'
              ? t(`night.order.${timed.status}`)
              : timeOf(timed?.at ?? 0)
          }}
        </span>
        <span class="name">{{ nameOfAct(act) }}</span>
        <select
          v-if="'title' in act"
          class="field"
          :value="act.length"
          :aria-label="t('night.order.length', { game: nameOfAct(act) })"
          @change="splice(index, 1, { ...act, length: valueOf($event) })"
        >
          <option v-for="length in ['short', 'book']" :key="length" :value="length">
            {{ t(`setup.${length}`) }}
          </option>
        </select>
        <input
          v-else
          class="field"
          type="number"
          min="1"
          max="120"
          :value="act.minutes"
          :aria-label="t('night.order.breakMinutes')"
          @change="splice(index, 1, { ...act, minutes: Number(valueOf($event)) })"
        />
        <span class="when soft">{{ t('night.order.minutes', { count: timed?.minutes ?? 0 }) }}</span>
        <IconButton
          icon="up"
          :disabled="!index"
          :label="t('night.order.earlier', { name: nameOfAct(act) })"
          @click="splice(index - 1, 2, act, view.plan.order[index - 1])"
        />
        <IconButton
          icon="down"
          :disabled="index === slots.length - 1"
          :label="t('night.order.later', { name: nameOfAct(act) })"
          @click="splice(index, 2, view.plan.order[index + 1], act)"
        />
        <IconButton
          icon="bin"
          :label="t('night.roster.remove', { name: nameOfAct(act) })"
          @click="splice(index, 1)"
        />
      </li>
      <li class="line">
        <button
          v-for="act in extras"
          :key="nameOfAct(act)"
          class="pill"
          @click="splice(slots.length, 0, act)"
        >
          {{ t('night.order.add', { name: nameOfAct(act) }) }}
        </button>
      </li>
    </ol>
    <OrderTemplates :view @picked="setOrder" />
    <label class="line soft">
      <input
        type="checkbox"
        :checked="view.plan.rehearsal"
        @change="call('PUT', 'rehearsal', { rehearsal: !view.plan.rehearsal })"
      />
      {{ t('night.order.rehearsal') }}
    </label>
  </section>
</template>

<style scoped>
.when {
  flex: 0 0 72px;
}

.name {
  flex: 1;
}

.rows .field {
  flex: 0 0 130px;
}
</style>

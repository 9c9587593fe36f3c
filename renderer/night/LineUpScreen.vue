<script setup lang="ts">
import { computed } from 'vue'
import type { NightView } from '../../electron/host/night-view'
import type { StageView } from '../../electron/host/view-types'
import StageHeading from '../stage/StageHeading.vue'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'

/** `lineUp` is null during the game, when the sides are only looked up. */
const { view, lineUp } = defineProps<{ view: StageView; lineUp: NightView['lineUp'] }>()

const MOST_IN_A_COLUMN = 8

const { t, nameOf } = useWords()
const highlighted = computed(() => view.prompt.choices[view.prompt.highlighted]?.id)
const groups = computed(() =>
  [
    ...view.scores.map(({ name, tables }, index) => ({
      name: tables.length > 1 ? name : String(index + 1),
      tables,
    })),
    ...(lineUp?.benched.length ? [{ name: t('night.lineUp.benched'), tables: lineUp.benched }] : []),
  ].map((group) => ({ ...group, columns: Math.ceil(group.tables.length / MOST_IN_A_COLUMN) })),
)
const rows = computed(() =>
  Math.max(...groups.value.map(({ tables, columns }) => Math.ceil(tables.length / columns))),
)
</script>

<template>
  <StageHeading
    :view
    :who="t('night.lineUp.title')"
    :caption="lineUp ? t('night.lineUp.wait', { count: lineUp.waitMinutes }) : ''"
  />
  <div class="sides" :style="{ '--rows': rows }">
    <section v-for="{ name, tables, columns } in groups" :key="name" :style="{ flexGrow: columns }">
      <FitText class="side display" :text="name" :size="72" />
      <ul :style="{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }">
        <li
          v-for="table in tables"
          :key="table"
          class="popped"
          :class="{ chosen: highlighted === `move-${table}` }"
        >
          <FitText :text="nameOf(table)" :size="rows > 4 ? 48 : 72" />
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.sides {
  position: absolute;
  inset: 206px 96px 218px;
  display: flex;
  align-items: center;
  gap: 20px;
}

section {
  flex-basis: 0;
  min-width: 0;
  border-radius: 26px;
  background: var(--panel);
  box-shadow: 0 0 0 5px var(--ink);
}

.side {
  height: 88px;
  padding-bottom: 8px;
  border-radius: 26px 26px 0 0;
  background: var(--accent);
  color: var(--ink);
}

ul {
  display: grid;
  grid-template-rows: repeat(var(--rows), min(150px, 552px / var(--rows) - 8px));
  gap: 8px;
  padding: 12px;
}

li {
  display: grid;
  grid-template: 100% / 100%;
  padding: 3px 8px;
  border-radius: 14px;
  background: var(--paper);
  color: var(--ink);
}

.chosen {
  background: var(--ink);
  box-shadow: 0 0 0 5px var(--paper);
  color: var(--paper);
}
</style>

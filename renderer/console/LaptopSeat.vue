<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, watch } from 'vue'
import type { ConsoleView, SeatView } from '../../electron/host/view-types'
import { lookOf } from '../games/registry'
import { useLink } from '../link/link'
import ScaledCanvas from '../ui/ScaledCanvas.vue'
import { useWords } from '../ui/words'
import { useActing } from './acting'
import PromptPanel from './PromptPanel.vue'

/** Hidden cards, on a laptop that is turned to one player. The prompt may name them, so it is covered too. */
const { view, seat } = defineProps<{ view: ConsoleView; seat: SeatView }>()

const { t, nameOf } = useWords()
const { act } = useActing()
const link = useLink()
const uncovered = ref(false)
const name = computed(() => nameOf(seat.player ?? seat.seat))

// The host has to know of the cover, so that the press which lifts it does nothing else.
const report = (covered: boolean) => void link.send({ type: 'cover', covered })
onMounted(() => watch([uncovered, () => link.status], () => report(!uncovered.value), { immediate: true }))
onBeforeUnmount(() => report(false))
watch(
  () => view.coversLifted,
  (now, before) => (uncovered.value ||= now > before),
)

function choose(id: string, value?: unknown): Promise<boolean> {
  const as = { seat: seat.seat, player: seat.player }
  return act({ type: 'choose', id, value, prompt: seat.prompt?.id ?? '', as })
}
</script>

<template>
  <template v-if="uncovered">
    <ScaledCanvas :width="1200" :height="900">
      <component :is="lookOf(view.title)?.SeatScreen" :view="seat" :choose />
    </ScaledCanvas>
    <div class="side">
      <PromptPanel :view />
      <button class="pill" @click="uncovered = false">{{ t('console.cover') }}</button>
    </div>
  </template>
  <section v-else class="panel cover">
    <h2 class="display">{{ t('console.passTo', { name }) }}</h2>
    <button class="pill strong" @click="uncovered = true">{{ t('console.iAm', { name }) }}</button>
    <p class="soft">{{ t('console.orBack') }}</p>
  </section>
</template>

<style scoped>
.side {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 12px;
}

.cover {
  grid-column: 1 / -1;
  align-items: center;
  justify-content: center;
  gap: 40px;
  background: var(--deep);
  font-size: 40px;
  text-align: center;
}

.cover button {
  padding: 20px 48px;
  border-radius: 50px;
}
</style>

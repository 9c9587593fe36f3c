<script setup lang="ts">
import './console.css'
import { refDebounced } from '@vueuse/core'
import { computed, provide, ref } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import { TABS } from '../features'
import { lookOf, paintedAs } from '../games/registry'
import { useForwardedKeys } from '../link/keys'
import { useLink } from '../link/link'
import StageScreen from '../stage/StageScreen.vue'
import { STILL } from '../ui/motion'
import { useWords } from '../ui/words'
import { useActing } from './acting'
import ConsoleBar from './ConsoleBar.vue'
import DevicesPanel from './DevicesPanel.vue'
import HintsPanel from './HintsPanel.vue'
import KeysPanel from './KeysPanel.vue'
import LaptopSeat from './LaptopSeat.vue'
import LogPanel from './LogPanel.vue'
import NamesPanel from './NamesPanel.vue'
import PromptPanel from './PromptPanel.vue'
import { useTypingReport } from './typing'

const link = useLink()
const acting = useActing()
const { say, t } = useWords()
const view = computed(() => link.view as ConsoleView | null)
/** A moment behind, so that the room's screen is drawn first. */
const liveStage = refDebounced(
  computed(() => view.value?.stage),
  120,
  { maxWait: 500 },
)
const naming = ref(false)
const tab = ref<string | null>(null)
const Tab = computed(() => TABS.find(({ id }) => id === tab.value)?.Panel)
const gamePanel = computed(() => {
  const panel = lookOf(view.value?.title ?? null)?.consolePanel
  const scene = view.value?.scene
  return scene && panel?.when(scene.arena as never) ? panel.Panel : null
})
provide(STILL, true)
useForwardedKeys()
useTypingReport()
</script>

<template>
  <p v-if="link.status === 'refused'" class="shut-out" role="alert">{{ t('console.noToken') }}</p>
  <div v-else-if="view" class="console" :style="paintedAs(view.title, view.stage.shared.venue)">
    <ConsoleBar v-model:naming="naming" v-model:tab="tab" :view />
    <main v-if="Tab" class="tab" data-forms><component :is="Tab" :view /></main>
    <main v-else-if="view.laptopSeat && !naming" class="turned">
      <LaptopSeat :key="`${view.laptopSeat.seat}-${view.laptopSeat.player}`" :view :seat="view.laptopSeat" />
    </main>
    <main v-else>
      <div class="live" role="img" :aria-label="t('console.liveStage')">
        <StageScreen :view="liveStage ?? view.stage" aria-hidden="true" />
      </div>
      <PromptPanel class="prompt" :view />
      <NamesPanel v-if="view.scores.length && (naming || view.screen === 'setup')" :view />
      <LogPanel v-else :view />
      <component :is="gamePanel" v-if="gamePanel" class="wide" :view :choose="acting.choose" />
      <template v-else>
        <HintsPanel v-if="view.hints" :hints="view.hints" :seen-by-room="!view.rig.projector" />
        <KeysPanel v-else />
        <DevicesPanel :rig="view.rig" />
      </template>
    </main>
    <p v-if="link.status === 'offline'" class="toast" role="alert">{{ t('warning.offline') }}</p>
    <p v-else-if="acting.refusal" class="toast" role="alert">{{ say(acting.refusal) }}</p>
  </div>
</template>

<style scoped>
.console {
  display: flex;
  flex-direction: column;
  height: 100%;
  font-size: 18px;
}

main {
  display: grid;
  flex: 1;
  grid-template: auto minmax(220px, 1fr) / minmax(0, 44fr) minmax(0, 30fr) minmax(0, 26fr);
  gap: 14px;
  min-height: 0;
  padding: 14px 20px 20px;
}

.turned {
  grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
}

.tab {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.live {
  overflow: hidden;
  aspect-ratio: 16 / 9;
  border-radius: 14px;
  outline: 2px solid var(--accent);
}

/* Motion here would take frames from the stage. */
.live :deep(*) {
  animation: none !important;
  transition: none !important;
}

.prompt,
.wide {
  grid-column: span 2;
}

.toast {
  position: fixed;
  bottom: 24px;
  left: 50%;
  padding: 14px 24px;
  border-radius: 12px;
  background: var(--gold);
  color: var(--ink);
  font-size: 22px;
  translate: -50%;
}

.shut-out {
  padding: 20vh 10vw;
  font-size: 28px;
  text-align: center;
}

@media (width < 900px) {
  main,
  .turned {
    grid-template: none / minmax(0, 1fr);
    grid-auto-rows: minmax(340px, auto);
    min-height: auto;
  }

  .prompt,
  .wide {
    grid-column: auto;
  }

  .live {
    order: 1;
  }
}
</style>

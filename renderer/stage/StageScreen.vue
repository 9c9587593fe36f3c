<script setup lang="ts">
import { computed, provide } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import { STAGE_LAYERS } from '../features'
import { lookOf, paintedAs } from '../games/registry'
import LeagueScreen from '../league/LeagueScreen.vue'
import InterludeScreen from '../night/InterludeScreen.vue'
import LineUpScreen from '../night/LineUpScreen.vue'
import { LEGIBLE } from '../ui/legible'
import ScaledCanvas from '../ui/ScaledCanvas.vue'
import GameScreen from './GameScreen.vue'
import HowToPlay from './HowToPlay.vue'
import LobbyScreen from './LobbyScreen.vue'
import MenuBoard from './MenuBoard.vue'
import PodiumScreen from './PodiumScreen.vue'
import PromptStrip from './PromptStrip.vue'
import RulingBanner from './RulingBanner.vue'
import SeatDesks from './SeatDesks.vue'
import SetupScreen from './SetupScreen.vue'
import StageProscenium from './StageProscenium.vue'
import StageWarnings from './StageWarnings.vue'

const { view } = defineProps<{ view: StageView; offline?: boolean }>()

provide(LEGIBLE, 32)

const look = computed(() => lookOf(view.title))
const lineUp = computed(() => (view.setup?.page === 'line-up' ? view.night.lineUp : null))
const sides = computed(() => !!lineUp.value || view.overlay === 'sides')
const giant = computed(() => !!(view.clocks.turn ?? view.clocks.limit) && !!look.value?.giantClock?.(view))
const howTo = computed(() => view.overlay === 'rules' || view.setup?.page === 'how-to')
</script>

<template>
  <ScaledCanvas :style="paintedAs(view.title, view.shared.venue)">
    <template #around><StageProscenium v-if="view.overlay !== 'blank'" /></template>
    <div
      v-show="view.overlay !== 'blank'"
      class="stage layer"
      :data-screen="view.screen"
      :data-prompt="view.prompt.id"
    >
      <div class="backdrop layer" />
      <LeagueScreen v-if="view.shared.league" :view :league="view.shared.league" />
      <HowToPlay v-else-if="howTo && look" :view :look />
      <LineUpScreen v-else-if="sides" :view :line-up />
      <GameScreen v-else-if="view.scene && look" :view :scene="view.scene" :look :giant />
      <SetupScreen v-else-if="view.setup" :view :setup="view.setup" />
      <PodiumScreen v-else-if="view.screen === 'podium'" :view :placings="view.placings" wins="podium.wins" />
      <InterludeScreen v-else-if="view.night.interlude" :view />
      <LobbyScreen v-else :view />
      <SeatDesks v-if="(view.scene || view.setup) && !sides && !view.shared.league" :view :look />
      <component :is="Layer" v-for="(Layer, index) in STAGE_LAYERS" :key="index" :view />
      <MenuBoard v-if="view.overlay === 'main'" :prompt="view.prompt" />
      <RulingBanner :banner="view.banner" :narrow="giant" />
      <PromptStrip :prompt="view.prompt" :typing="view.awaiting !== null" />
      <StageWarnings :warnings="offline ? [{ key: 'warning.offline' }] : view.warnings" />
    </div>
  </ScaledCanvas>
</template>

<style scoped>
/* A layer of its own, so that its gradients are painted once and not under every change. */
.backdrop {
  background:
    radial-gradient(ellipse at 50% 55%, transparent 45%, #0007),
    repeating-conic-gradient(
        from -3.75deg at 50% 62%,
        var(--ray) 0 7.5deg,
        var(--deep) 7.6deg 14.9deg,
        var(--ray) 15deg
      )
      var(--deep);
  will-change: opacity;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import { useSpeaker } from '../audio/speaker'
import { useStageFeatures } from '../features'
import { useForwardedKeys } from '../link/keys'
import { useLink } from '../link/link'
import { useWords } from '../ui/words'
import StageScreen from './StageScreen.vue'

const { t } = useWords()
const link = useLink()
const view = computed(() => link.view as StageView | null)
useForwardedKeys()
useSpeaker()
useStageFeatures()
</script>

<template>
  <main>
    <h1>{{ t('appName') }}</h1>
    <StageScreen v-if="view" :view :offline="link.status === 'offline'" />
  </main>
</template>

<style scoped>
main {
  height: 100%;
  cursor: none;
  user-select: none;
}

/* For screen readers. */
h1 {
  position: absolute;
  clip-path: inset(50%);
}
</style>

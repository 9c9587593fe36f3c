<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import type { ConsoleView } from '../../electron/host/view-types'
import { TABS } from '../features'
import { useWords } from '../ui/words'
import { useActing } from './acting'

defineProps<{ view: ConsoleView }>()
const naming = defineModel<boolean>('naming', { required: true })
const tab = defineModel<string | null>('tab', { required: true })

const { t } = useWords()
const { act, choose } = useActing()
useTitle(() => t('console.title'))
</script>

<template>
  <header class="bar">
    <h1 class="display">{{ t('appName') }}</h1>
    <button
      v-for="{ id, label } in [{ id: null, label: 'console.show' }, ...TABS]"
      :key="label"
      class="pill"
      :class="{ strong: tab === id }"
      :aria-pressed="tab === id"
      @click="tab = id"
    >
      {{ t(label) }}
    </button>
    <nav>
      <button
        v-if="!tab && view.scores.length && view.screen !== 'setup'"
        class="pill"
        :class="{ strong: naming }"
        :aria-pressed="naming"
        @click="naming = !naming"
      >
        {{ t('console.names') }}
      </button>
      <button
        class="pill"
        :class="{ strong: view.stage.overlay === 'blank' }"
        :aria-pressed="view.stage.overlay === 'blank'"
        @click="choose(view.stage.overlay === 'blank' ? 'close' : 'blank')"
      >
        {{ t('menu.blank') }}
      </button>
      <template v-if="view.rig.desktop">
        <button v-if="view.rig.projector" class="pill" @click="choose('swap-screens')">
          {{ t('menu.swap-screens') }}
        </button>
        <button v-else class="pill strong" @click="act({ type: 'show-stage' })">
          {{ t('console.backToStage') }}
        </button>
      </template>
    </nav>
  </header>
</template>

<style scoped>
.bar,
nav {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
}

.bar {
  padding: 6px 20px;
  border-bottom: 3px solid var(--accent);
  background: var(--deep);
}

/* One row on a laptop of 1366 pixels, where a second takes its height from the choices. */
.pill {
  padding: 0 11px;
  font-size: 16px;
}

h1 {
  margin-right: 10px;
  color: var(--gold);
  font-size: 24px;
  text-transform: uppercase;
}

nav {
  margin-left: auto;
}
</style>

<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import type { SystemAnswer } from '../../electron/system/feature'
import { useCalls } from '../console/calls'
import { useWords } from '../ui/words'

defineProps<{ view: ConsoleView }>()

const { t } = useWords()
const { ask, download } = useCalls('system')
const system = shallowRef<SystemAnswer>()

async function call(method: string, route = '', body?: object): Promise<void> {
  system.value = (await ask<SystemAnswer>(method, route, body)) ?? system.value
}

onMounted(() => call('GET'))

async function setAutostart(event: Event): Promise<void> {
  const box = event.target as HTMLInputElement
  await call('PUT', '/autostart', { on: box.checked })
  // A refusal changes nothing that Vue would draw again.
  box.checked = system.value?.autostart === true
}
</script>

<template>
  <div v-if="system" class="columns">
    <section class="panel">
      <header>
        <h2>{{ t('system.autostart.title') }}</h2>
      </header>
      <label class="line">
        <input
          type="checkbox"
          :checked="system.autostart === true"
          :disabled="typeof system.autostart === 'string'"
          @change="setAutostart"
        />
        {{ t('system.autostart.label') }}
      </label>
      <p class="tip">
        {{ t(`system.autostart.${typeof system.autostart === 'string' ? system.autostart : 'tip'}`) }}
      </p>
      <header class="second">
        <h2>{{ t('system.log.title') }}</h2>
      </header>
      <div class="line">
        <button class="pill strong" @click="download('/log', 'next-round-log.txt')">
          {{ t('system.log.save') }}
        </button>
      </div>
      <p class="tip">{{ t('system.log.tip') }}</p>
    </section>
    <section class="panel">
      <header>
        <h2>{{ t('system.about.title') }}</h2>
      </header>
      <ul class="rows">
        <li>
          {{ t('system.about.version') }}<span class="aside soft">{{ system.about }}</span>
        </li>
        <li>
          {{ t('system.about.data') }}<span class="aside soft">{{ system.data }}</span>
        </li>
      </ul>
      <p class="tip">{{ t('system.about.unofficial') }}</p>
    </section>
  </div>
</template>

<style scoped>
.second {
  margin-top: 32px;
}

.aside {
  user-select: text;
}
</style>

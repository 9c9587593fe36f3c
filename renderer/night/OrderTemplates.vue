<script setup lang="ts">
import { ref } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import type { Act } from '../../electron/night/plan'
import { useCalls } from '../console/calls'
import IconButton from '../console/IconButton.vue'
import { useWords } from '../ui/words'

defineProps<{ view: ConsoleView }>()
const emit = defineEmits<{ picked: [order: Act[]] }>()

const { t } = useWords()
const { call } = useCalls('planning/')
const templateName = ref('')

async function saveTemplate(): Promise<void> {
  if (await call('PUT', `templates/${encodeURIComponent(templateName.value)}`)) templateName.value = ''
}
</script>

<template>
  <header>
    <h2>{{ t('night.order.templates') }}</h2>
  </header>
  <div class="line">
    <span v-for="{ name, order } in view.confided.templates" :key="name ?? ''" class="pill">
      <button @click="emit('picked', order)">{{ name ?? t('night.order.builtIn') }}</button>
      <IconButton
        v-if="name"
        icon="cross"
        :label="t('night.roster.remove', { name })"
        @click="call('DELETE', `templates/${encodeURIComponent(name)}`)"
      />
    </span>
  </div>
  <form class="line" @submit.prevent="saveTemplate">
    <input
      v-model="templateName"
      class="field"
      maxlength="40"
      :placeholder="t('night.order.templateName')"
      :aria-label="t('night.order.templateName')"
    />
    <button class="pill" :disabled="!templateName.trim()">{{ t('night.order.save') }}</button>
  </form>
</template>

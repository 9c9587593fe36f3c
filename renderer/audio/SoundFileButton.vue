<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { ref } from 'vue'
import { useWords } from '../ui/words'

const { take } = defineProps<{ take: (file: File) => Promise<unknown>; disabled?: boolean }>()

const { t } = useWords()
const busy = ref(false)
const dialog = useFileDialog({ accept: 'audio/*', multiple: false, reset: true })
dialog.onChange((files) => {
  if (!files?.[0]) return
  busy.value = true
  void take(files[0]).finally(() => (busy.value = false))
})
</script>

<template>
  <button class="pill" :disabled="disabled || busy" @click="dialog.open()">
    <template v-if="busy">{{ t('audio.files.reading') }}</template>
    <slot v-else />
  </button>
</template>

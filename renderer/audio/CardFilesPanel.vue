<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SoundDeskView } from '../../electron/sound/feature'
import { useWords } from '../ui/words'
import { useSoundDesk } from './desk'
import SoundFileButton from './SoundFileButton.vue'

const { desk } = defineProps<{ desk: SoundDeskView }>()

const { t } = useWords()
const { attach, remove } = useSoundDesk()
const term = ref('')
const attached = computed(() => desk.files.filter(({ use }) => use === 'card'))
const tip = computed(() => {
  const { seconds, megabytes, cards } = desk.limits
  return t('audio.cards.tip', { minutes: seconds.card / 60, megabytes, cards })
})

async function take(file: File): Promise<void> {
  if (await attach({ use: 'card', target: term.value }, file, desk.limits)) term.value = ''
}
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('audio.cards.title') }}</h2>
    </header>
    <div class="new">
      <input
        v-model.trim="term"
        class="field"
        :maxlength="desk.limits.termLength"
        :placeholder="t('audio.cards.term')"
        :aria-label="t('audio.cards.term')"
      />
      <SoundFileButton class="strong" :disabled="!term" :take>{{ t('audio.cards.attach') }}</SoundFileButton>
    </div>
    <ul class="rows">
      <li v-for="own in attached" :key="own.file">
        <span>
          {{ own.target }}
          <span class="soft">· {{ own.missing ? t('audio.files.missing') : own.title }}</span>
        </span>
        <button
          class="pill aside"
          :aria-label="t('audio.cards.removeNamed', { term: own.target })"
          @click="remove(own)"
        >
          {{ t('audio.cards.remove') }}
        </button>
      </li>
      <li v-if="!attached.length" class="soft">{{ t('audio.cards.none') }}</li>
    </ul>
    <p class="tip">{{ tip }}</p>
  </section>
</template>

<style scoped>
.new {
  display: flex;
  gap: 10px;
  padding-bottom: 12px;
}
</style>

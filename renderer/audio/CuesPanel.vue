<script setup lang="ts">
import { computed } from 'vue'
import type { SoundDeskView } from '../../electron/sound/feature'
import { useWords } from '../ui/words'
import { useSoundDesk } from './desk'
import SoundFileButton from './SoundFileButton.vue'

const { cues, desk } = defineProps<{ cues: string[]; desk: SoundDeskView }>()

const { t } = useWords()
const { play, attach, remove } = useSoundDesk()
const rows = computed(() =>
  cues.map((cue) => ({
    cue,
    name: t(`audio.cue.${cue}`),
    own: desk.files.find(({ use, target }) => use === 'cue' && target === cue),
  })),
)
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('audio.cues.title') }}</h2>
    </header>
    <ul class="rows">
      <li v-for="{ cue, name, own } in rows" :key="cue">
        <button class="pill" :aria-label="t('audio.cues.playNamed', { name })" @click="play(cue)">
          {{ t('audio.cues.play') }}
        </button>
        <span class="name">
          {{ name }}
          <span v-if="own" class="soft">· {{ own.missing ? t('audio.files.missing') : own.title }}</span>
        </span>
        <button
          v-if="own"
          class="pill"
          :aria-label="t('audio.cues.resetNamed', { name })"
          @click="remove(own)"
        >
          {{ t('audio.cues.reset') }}
        </button>
        <SoundFileButton
          v-else
          :aria-label="t('audio.cues.replaceNamed', { name })"
          :take="(file) => attach({ use: 'cue', target: cue }, file, desk.limits)"
        >
          {{ t('audio.cues.replace') }}
        </SoundFileButton>
      </li>
    </ul>
    <p class="tip">
      {{ t('audio.cues.tip', { seconds: desk.limits.seconds.cue, megabytes: desk.limits.megabytes }) }}
    </p>
  </section>
</template>

<style scoped>
.name {
  flex: 1;
}
</style>

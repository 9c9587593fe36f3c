<script setup lang="ts">
import '../../ui/paper.css'
import type { Song } from '../../../electron/games/hossa/deck'
import FitText from '../../ui/FitText.vue'
import { useWords } from '../../ui/words'

defineProps<{ songs: Song[] }>()

const { t } = useWords()
</script>

<template>
  <section class="paper">
    <h2 class="tag">{{ t('hossa.stage.examples') }}</h2>
    <div v-for="{ title, artist } in songs" :key="title" class="song">
      <FitText class="display" :text="title" :size="72" align="start" />
      <FitText :text="artist" :size="43" align="end" />
    </div>
  </section>
</template>

<style scoped>
section {
  flex: 1;
  min-width: 0;
  padding: 20px 32px 8px;
}

.song {
  display: grid;
  grid-template: 96px / minmax(0, 7fr) minmax(0, 3fr);
  gap: 20px;
}

.song + .song {
  border-top: 4px dashed var(--accent);
}
</style>

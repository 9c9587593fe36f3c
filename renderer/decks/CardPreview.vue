<script setup lang="ts">
import { computed } from 'vue'
import type { FormatView } from '../../electron/decks/view-types'
import { lookOf } from '../games/registry'
import ScaledCanvas from '../ui/ScaledCanvas.vue'
import { useWords } from '../ui/words'

const { format } = defineProps<{ format: FormatView; card: object | null }>()

const { t } = useWords()
const Preview = computed(() => lookOf(format.title)?.previews[format.id])
</script>

<template>
  <figure v-if="Preview" class="preview" :aria-label="t('decks.card.preview')">
    <ScaledCanvas v-if="card" :width="1300" :height="600">
      <div class="layer centred"><component :is="Preview" :card /></div>
    </ScaledCanvas>
    <p v-else class="centred soft">{{ t('decks.card.waiting') }}</p>
  </figure>
</template>

<style scoped>
.preview {
  overflow: hidden;
  flex: none;
  aspect-ratio: 13 / 6;
  width: 100%;
  max-height: 29vh;
  border-radius: 10px;
  background: radial-gradient(var(--ray), var(--deep));
}

.centred {
  display: grid;
  place-items: center;
  height: 100%;
}
</style>

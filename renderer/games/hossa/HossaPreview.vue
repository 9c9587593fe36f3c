<script setup lang="ts">
import { computed } from 'vue'
import type { HossaCard } from '../../../electron/games/hossa/deck'
import TermCard from './TermCard.vue'

const { card } = defineProps<{ card: HossaCard }>()

const free = computed(() => card.kind === 'free')
</script>

<template>
  <TermCard
    :card="{ kind: card.kind, printed: card.term, term: free ? null : card.term }"
    :width="990"
    :height="500"
    :open="!free"
  />
</template>

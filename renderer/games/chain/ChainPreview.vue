<script setup lang="ts">
import type { Song } from '../../../electron/games/chain/deck'
import { useWords } from '../../ui/words'
import SongCard from './SongCard.vue'

defineProps<{ card: Song }>()

const { t } = useWords()
</script>

<template>
  <SongCard
    style="width: 1000px"
    :link="{ kind: 'card', seat: null, song: card, joint: null, number: 0 }"
    :foot="t('chain.stage.task')"
  />
</template>

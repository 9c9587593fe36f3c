<script setup lang="ts">
import type { Forfeit } from '../../../electron/games/chain/forfeits'
import ForfeitSheet from './ForfeitSheet.vue'

defineProps<{ card: Forfeit }>()
</script>

<template>
  <ForfeitSheet style="width: 924px" name="…" :forfeit="card.forfeit" />
</template>

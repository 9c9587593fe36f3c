<script setup lang="ts">
import { computed } from 'vue'
import type { Beer } from '../../../electron/games/hops/deck'
import BeerCard from './BeerCard.vue'
import { ATTRIBUTES } from './beers'

const { card } = defineProps<{ card: Beer }>()

const attribute = computed(() => ATTRIBUTES.find((each) => card[each] !== null) ?? 'abv')
const runs = computed(() => card.hops.map((hop) => ({ hop, length: 1 })))
</script>

<template>
  <BeerCard style="width: 1032px; height: 510px" :beer="card" :attribute :runs />
</template>

<script setup lang="ts">
import { useSpeaker } from './speaker'

useSpeaker()
</script>

<template>
  <slot />
</template>

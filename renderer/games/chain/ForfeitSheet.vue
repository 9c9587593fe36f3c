<script setup lang="ts">
import FitText from '../../ui/FitText.vue'
import { useWords } from '../../ui/words'
import SideSheet from './SideSheet.vue'

defineProps<{ name: string; forfeit: string }>()

const { t } = useWords()
</script>

<template>
  <SideSheet :heading="t('chain.stage.forfeit', { seat: name })">
    <FitText class="forfeit display" :text="forfeit" :size="110" />
  </SideSheet>
</template>

<style scoped>
.forfeit {
  height: 340px;
}
</style>

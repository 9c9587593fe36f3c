<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { HossaArena } from '../../../electron/games/hossa/scene'
import type { StageView } from '../../../electron/host/view-types'
import RibbonText from '../../ui/RibbonText.vue'
import { useWords } from '../../ui/words'
import DiscoScenery from './DiscoScenery.vue'
import ExampleSongs from './ExampleSongs.vue'
import SingAlong from './SingAlong.vue'
import TermCard from './TermCard.vue'

const { view } = defineProps<{ view: StageView<HossaArena> }>()

const { t } = useWords()
const arena = computed(() => view.scene?.arena)
const card = computed(() => arena.value?.cards[0])
const singing = computed(() => arena.value?.phase === 'singing' || arena.value?.phase === 'who-sang')
/** A card that comes back after a sing-along is not turned over again, which would pass for a new one. */
const sungOn = ref<number>()
watchEffect(() => {
  if (singing.value) sungOn.value = arena.value?.cardNumber
})
const footnote = computed(() => {
  if (arena.value?.phase === 'done')
    return t(arena.value.stumped ? 'hossa.stage.stumped' : 'hossa.stage.done')
  const typed = arena.value?.typedTitle
  return typed?.usedOn ? t('hossa.log.repeat', { title: typed.title, card: typed.usedOn }) : typed?.title
})
</script>

<template>
  <template v-if="arena && card">
    <SingAlong v-if="singing" :card />
    <template v-else>
      <DiscoScenery :props-shown="arena.phase !== 'pick' && !arena.examples.length" />
      <div v-if="arena.phase === 'pick'" :key="arena.cardNumber" class="table">
        <template v-for="(drawn, index) in arena.cards" :key="index">
          <RibbonText v-if="index" class="or">{{ t('hossa.stage.or') }}</RibbonText>
          <TermCard
            class="drawn dealt"
            :class="{
              chosen: view.prompt.choices[view.prompt.highlighted]?.id === (index ? 'right' : 'left'),
            }"
            :style="{ rotate: index ? '2deg' : '-2deg', animationDelay: `${index * 120}ms` }"
            :card="drawn"
            :width="740"
            :height="450"
          />
        </template>
      </div>
      <div v-else-if="arena.examples.length" class="table">
        <TermCard :card :width="620" :height="420" />
        <ExampleSongs class="popped" :songs="arena.examples" />
      </div>
      <div v-else :key="`table-${arena.cardNumber}`" class="table">
        <TermCard
          class="tilted"
          :class="{ flipped: sungOn !== arena.cardNumber }"
          :card
          :width="1040"
          :height="500"
          :open="arena.phase !== 'free-choice'"
          :footnote
        />
      </div>
    </template>
  </template>
</template>

<style scoped>
.table {
  position: absolute;
  inset: 204px 96px 374px;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 30px;
}

.tilted {
  rotate: -1.2deg;
}

.or {
  font-size: 56px;
}

.drawn {
  scale: 0.94;
  transition: scale 0.15s;
}

.drawn.chosen {
  outline: 8px solid var(--paper);
  outline-offset: 7px;
  scale: 1;
}
</style>

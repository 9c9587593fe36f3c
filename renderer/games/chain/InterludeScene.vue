<script setup lang="ts">
import { computed } from 'vue'
import type { Moment } from '../../../electron/games/chain/scene'
import BulbMarquee from '../../ui/BulbMarquee.vue'
import FitText from '../../ui/FitText.vue'
import { signed, useWords } from '../../ui/words'
import { yearsOf } from './faces'
import ForfeitSheet from './ForfeitSheet.vue'
import SideSheet from './SideSheet.vue'
import SnappedChain from './SnappedChain.vue'

const { moment } = defineProps<{ moment: Extract<Moment, { name: 'interlude' }>; roundWin: number }>()

const { say, t, nameOf } = useWords()
const shared = computed(() => !!moment.setback?.forfeit || moment.examples.length > 0)
const why = computed(() => moment.setback && t(`chain.stage.why.${moment.setback.why}`))
const footnote = computed(() => {
  if (moment.rapper) return t('chain.stage.rapper', { seat: nameOf(moment.rapper) })
  return moment.winner && moment.setback ? t('chain.log.out', { seat: nameOf(moment.setback.seat) }) : ''
})
</script>

<template>
  <BulbMarquee v-if="moment.winner" class="main popped" :width="shared ? 760 : 1200" :height="480">
    <FitText class="name display" :text="nameOf(moment.winner)" :size="160" />
    <FitText class="line" :text="t('chain.stage.winner', { points: signed(roundWin) })" :size="76" />
    <FitText v-if="footnote" class="footnote" :text="footnote" :size="46" />
  </BulbMarquee>
  <div v-else-if="moment.setback" class="main exit" :style="{ width: shared ? '700px' : '1200px' }">
    <SnappedChain :stamp="t(moment.setback.why === 'challenge' ? 'chain.stage.wrong' : 'chain.stage.out')" />
    <FitText class="name display" :text="nameOf(moment.setback.seat)" :size="140" />
    <FitText class="line" :text="why ?? ''" :size="72" />
    <FitText v-if="footnote" class="footnote gold" :text="footnote" :size="52" />
  </div>
  <FitText v-else class="alone display" :text="say(moment.headline)" :size="110" />

  <SideSheet v-if="moment.examples.length" class="beside popped" :heading="t('chain.stage.examples')">
    <div v-for="(song, index) in moment.examples" :key="index" class="example">
      <FitText class="display" :text="song.title" :size="72" align="start" />
      <FitText :text="`${song.artists[0]} · ${yearsOf(song)}`" :size="40" align="start" />
    </div>
  </SideSheet>
  <ForfeitSheet
    v-else-if="moment.setback?.forfeit"
    class="beside dealt"
    :name="nameOf(moment.setback.seat)"
    :forfeit="moment.setback.forfeit"
  />
</template>

<style scoped>
.main {
  flex: none;
}

.name,
.line,
.footnote {
  width: 100%;
}

.name {
  flex: 1;
}

.line {
  height: 84px;
}

.footnote {
  height: 58px;
}

.gold {
  color: var(--gold);
}

.exit {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  height: 450px;
}

.alone {
  width: 1400px;
  height: 400px;
}

.beside {
  flex: 1;
  min-width: 0;
  margin-left: 44px;
}

.example {
  display: grid;
  grid-template: 76px 43px / minmax(0, 1fr);
}
</style>

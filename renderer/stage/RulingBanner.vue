<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import type { Banner } from '../../electron/host/view-types'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import { signed, useWords } from '../ui/words'
import { bannerSize } from './banner-size'

/** `narrow` leaves room for the giant clock. */
const { banner, narrow } = defineProps<{ banner: Banner | null; narrow: boolean }>()

const MOST_LINES = 3

const { say } = useWords()
const shown = ref(false)
const lines = computed(() =>
  (banner?.lines ?? []).slice(0, MOST_LINES).map(({ message, points }) => ({ text: say(message), points })),
)
const width = computed(() => (narrow ? 546 : 660))
const size = computed(() => {
  const marked = banner?.tone !== 'ruling'
  return bannerSize(
    lines.value.map(({ text, points }) => ({ text, beside: points || marked ? 1.6 : 0 })),
    width.value,
  )
})
const hide = useTimeoutFn(
  () => (shown.value = false),
  () => 1400 + lines.value.length * 600 + (banner?.tone === 'ruling' ? 0 : 1200),
)

// Not at once: the banner that a page finds on loading is old news.
watch(
  () => banner?.id,
  () => {
    shown.value = true
    hide.start()
  },
)
</script>

<template>
  <div class="place" role="status" :style="{ width: `${width}px` }">
    <div
      v-if="banner && shown"
      :key="banner.id"
      class="banner popped"
      :class="banner.tone"
      :style="{ fontSize: `${size}px` }"
      data-overlay
    >
      <p v-for="({ text, points }, index) in lines" :key="index">
        <LineIcon
          v-if="banner.tone !== 'ruling'"
          :path="banner.tone === 'undo' ? ICONS.undo : ICONS.warning"
        />
        {{ text }}
        <b v-if="points" class="display">{{ signed(points) }}</b>
      </p>
    </div>
  </div>
</template>

<style scoped>
/* Over the game's name, the one thing on the stage that nobody needs to read just after a ruling. */
.place {
  position: absolute;
  top: 54px;
  right: 90px;
}

.banner {
  display: grid;
  align-content: center;
  min-height: 132px;
  padding: 0 16px 4px;
  border: 6px solid var(--paper);
  border-radius: 24px;
  background: var(--ink);
  box-shadow: 0 0 0 6px var(--ink);
  line-height: 1;
}

.undo,
.refusal {
  border-color: var(--gold);
  color: var(--gold);
}

p {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  text-align: center;
  text-wrap: balance;
}

b {
  color: var(--gold);
  line-height: 0.8;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { PromptView } from '../../electron/host/view-types'
import { placeChoices } from '../ui/choices'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'

/** The whole menu at a glance, since the strip has room for only three of its items. */
const { prompt } = defineProps<{ prompt: PromptView }>()

const { say } = useWords()
const items = computed(() => placeChoices(prompt).body)
</script>

<template>
  <ol class="menu" aria-hidden="true" data-overlay>
    <li v-for="{ id, label, digit, highlighted } in items" :key="id" :class="{ lit: highlighted }">
      <span class="key">{{ digit ?? '·' }}</span>
      <FitText :text="say(label)" :size="43" align="start" />
    </li>
  </ol>
</template>

<style scoped>
.menu {
  position: absolute;
  inset: auto 0 198px;
  display: grid;
  grid-auto-rows: 72px;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 14px 16px;
  padding: 26px 96px;
  border-top: 6px solid var(--accent);
  background: var(--ink);
}

li {
  display: grid;
  grid-template: 100% / 48px minmax(0, 1fr);
  gap: 12px;
  padding: 0 24px 0 12px;
  border-radius: 36px;
  background: var(--panel);
}

.key {
  align-self: center;
  border-radius: 50%;
  background: var(--ink);
  color: var(--paper);
  font-size: 32px;
  line-height: 48px;
  text-align: center;
}

.lit {
  background: var(--paper);
  color: var(--ink);
}
</style>

<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { PromptView } from '../../electron/host/view-types'
import { placeChoices, TAIL_ICONS } from '../ui/choices'
import FitText from '../ui/FitText.vue'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import { signed, useWords } from '../ui/words'

const { prompt } = defineProps<{ prompt: PromptView; typing: boolean }>()

const { say, t } = useWords()
const choices = computed(() => placeChoices(prompt))
const row = useTemplateRef<HTMLElement>('row')
const scroll = ref({ by: 0, more: false })

/** Keeps the highlight left of the middle, so that the moderator sees what the next presses bring. */
function follow(): void {
  const list = row.value
  const room = list?.parentElement?.clientWidth
  if (!list || !room) return
  const most = Math.max(0, list.offsetWidth - room)
  const pill = list.querySelector<HTMLElement>('.highlighted')
  const wanted = pill ? pill.offsetLeft + pill.offsetWidth / 2 - room * 0.45 : most
  const by = Math.max(0, Math.min(most, wanted))
  scroll.value = { by, more: by < most }
}

onMounted(follow)
watch(() => prompt, follow, { flush: 'post' })
</script>

<template>
  <footer>
    <FitText class="ask" :text="typing ? t('stage.typing') : say(prompt.ask)" :size="43" align="start" />
    <div class="legend">
      <LineIcon :path="ICONS.back" />{{ t('stage.move') }} <LineIcon :path="ICONS.resume" />{{
        t('stage.choose')
      }}
    </div>
    <div class="choices">
      <div class="window" :class="{ before: scroll.by > 0, more: scroll.more }">
        <ol ref="row" :key="prompt.id" :style="{ transform: `translateX(${-scroll.by}px)` }">
          <li
            v-for="{ id, label, points, digit, highlighted, kind } in choices.body"
            :key="id"
            :class="{ highlighted }"
            :data-choice="id"
          >
            <span v-if="highlighted" class="key"><LineIcon :path="ICONS.resume" /></span>
            <span v-else class="key">{{ digit ?? '·' }}</span>
            {{ say(label) }}
            <template v-if="points">{{ signed(points) }}</template>
            <LineIcon v-if="kind === 'input'" :path="ICONS.keyboard" />
          </li>
        </ol>
      </div>
      <ol class="tail">
        <li
          v-for="{ id, label, highlighted } in choices.tail"
          :key="id"
          :class="{ highlighted }"
          :data-choice="id"
        >
          <LineIcon :path="TAIL_ICONS[id] ?? ''" />{{ say(label) }}
        </li>
      </ol>
    </div>
  </footer>
</template>

<style scoped>
footer {
  position: absolute;
  inset: 882px 0 0;
  display: grid;
  grid-template: 54px 92px / minmax(0, 1fr) auto;
  gap: 0 24px;
  padding: 2px 96px 0;
  border-top: 6px solid var(--accent);
  background: var(--ink);
}

.legend {
  display: flex;
  align-items: center;
  gap: 8px;
  color: var(--mist);
  font-size: 32px;
  font-weight: 500;
}

.legend svg + svg {
  margin-left: 20px;
}

.choices {
  display: flex;
  grid-column: 1 / -1;
  margin: 0 -12px;
}

.window {
  --from: 0px;
  --to: 0px;

  flex: 1;
  overflow: clip;
  min-width: 0;
}

.before,
.more {
  -webkit-mask: linear-gradient(
    90deg,
    transparent,
    #000 var(--from),
    #000 calc(100% - var(--to)),
    transparent
  );
}

.before {
  --from: 120px;
}

.more {
  --to: 120px;
}

ol {
  position: relative;
  display: flex;
  gap: 16px;
  width: max-content;
  padding: 10px 12px;
  transition: transform 0.15s ease-out;
}

li {
  display: flex;
  align-items: center;
  gap: 12px;
  height: 72px;
  padding: 0 28px 0 12px;
  border-radius: 36px;
  background: var(--panel);
  font-size: 43px;
  white-space: nowrap;
}

.key {
  display: grid;
  place-items: center;
  width: 48px;
  height: 48px;
  border-radius: 50%;
  background: var(--ink);
  color: var(--paper);
  font-size: 32px;
}

.tail li {
  gap: 8px;
  padding: 0 22px 0 18px;
  background: none;
  box-shadow: inset 0 0 0 3px #6f6890;
  color: var(--mist);
  font-size: 38px;
}

ol li.highlighted {
  background: var(--paper);
  box-shadow:
    0 0 0 4px var(--ink),
    0 0 0 9px var(--accent);
  color: var(--ink);
}
</style>

<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Tune } from '../../../electron/games/chain/links'
import type { ChainArena } from '../../../electron/games/chain/scene'
import type { ConsoleView } from '../../../electron/host/view-types'
import { useActing } from '../../console/acting'
import { useCalls } from '../../console/calls'
import LineIcon from '../../ui/LineIcon.vue'
import { useWords } from '../../ui/words'
import type { Choose } from '../look'
import { creditsOf, yearsOf } from './faces'
import SongSearch from './SongSearch.vue'
import { FINDINGS } from './strokes'

const { view, choose } = defineProps<{ view: ConsoleView<ChainArena>; choose: Choose }>()

const { say, t, nameOf } = useWords()
const { act } = useActing()
const { call } = useCalls()
const referee = computed(() => view.scene?.arena.referee)
const asked = ref('song')
const slots = computed(() => {
  if (!referee.value) return []
  const { from, song, seat } = referee.value
  return [
    ...(from ? [{ id: 'previous-song', label: t('chain.referee.from'), song: from.song }] : []),
    { id: 'song', label: t('chain.referee.answer', { seat: nameOf(seat) }), song },
  ].map((slot) => ({ ...slot, open: view.prompt.fields.some(({ id }) => id === slot.id) }))
})
const lacksFrom = computed(() => !!referee.value?.from && !referee.value.from.song)
const label = computed(() =>
  asked.value === 'song'
    ? t('chain.referee.search')
    : t('chain.referee.searchFrom', { seat: nameOf(referee.value?.from?.seat ?? '') }),
)

watch(
  () => view.scene?.arena.moment.name === 'vote',
  () => (asked.value = 'song'),
)

async function pick(song: Tune, keep: boolean): Promise<void> {
  const taken = asked.value
  if (!(await choose(taken, song))) return
  asked.value = taken === 'song' && lacksFrom.value ? 'previous-song' : 'song'
  // Nobody has vetted a typed song, so it is looked up and never dealt.
  const card = { ...song, card: false, explicit: false }
  if (keep) await call('POST', 'decks/chain/cards', { card })
}

/** The box takes the focus by itself, so while it is empty it must not swallow a clicker's keys, or undo. */
function passOn(event: KeyboardEvent): void {
  const { key, code, repeat, target, altKey: alt } = event
  const control = event.ctrlKey || event.metaKey
  const theHosts = control ? key === 'z' : /^(Arrow\w+|Enter|Escape| )$/.test(key)
  if (!theHosts || repeat || !(target instanceof HTMLElement)) return
  event.preventDefault()
  target.blur()
  if (key !== 'Escape') void act({ type: 'key', key: { key, code, control, alt, repeat } })
}
</script>

<template>
  <section v-if="referee" class="panel referee" :aria-label="t('chain.referee.title')">
    <div class="case">
      <button
        v-for="slot in slots"
        :key="slot.id"
        class="chain-button"
        :class="{ asked: slot.id === asked }"
        :disabled="!slot.open"
        :aria-pressed="slot.id === asked"
        @click="asked = slot.id"
      >
        <small class="role">{{ slot.label }}</small>
        {{ slot.song?.title ?? t('chain.referee.unnamed') }}
        <small v-if="slot.song">{{ creditsOf(slot.song) }} {{ yearsOf(slot.song) }}</small>
      </button>
      <p
        v-if="referee.verdict"
        class="verdict"
        role="status"
        :style="FINDINGS[referee.verdict.finding].paint"
      >
        <LineIcon :path="FINDINGS[referee.verdict.finding].icon" />{{ say(referee.verdict.words) }}
      </p>
      <p class="soft">
        {{ t(referee.song && lacksFrom ? 'chain.referee.needsFrom' : 'chain.referee.advice') }}
      </p>
    </div>
    <SongSearch :key="asked" :label refereeing @pick="pick" @idle-key="passOn" />
  </section>
</template>

<style scoped>
.panel.referee {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: 14px;
}

.case {
  display: grid;
  grid-auto-rows: min-content;
  gap: 8px;
  overflow-y: auto;
}

.case button {
  border-color: transparent;
  opacity: 1;
  text-align: left;
}

.case .asked {
  border-color: var(--accent);
}

.role {
  color: var(--accent);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.verdict {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 10px 12px;
  border-radius: 10px;
  font-size: 22px;
}
</style>

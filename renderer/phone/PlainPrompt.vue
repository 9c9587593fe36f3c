<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { SeatView } from '../../electron/host/view-types'
import type { Choose } from '../games/look'
import { useWords } from '../ui/words'
import BigBuzzer from './BigBuzzer.vue'
import ScoreList from './ScoreList.vue'

/** Any seat's prompt, for a game that brings no screen of its own. */
const { view, choose } = defineProps<{ view: SeatView; buzzer: boolean; choose: Choose }>()

const { say, t } = useWords()
const typed = reactive<Record<string, string>>({})
const offered = computed(() => [...(view.prompt?.choices ?? []), ...(view.prompt?.fields ?? [])])
const choices = computed(() =>
  offered.value.filter(({ id, input }) => id !== 'buzz' && input?.type !== 'custom'),
)
const racing = computed(() => offered.value.some(({ id }) => id === 'buzz'))
const joinsSoon = computed(() => view.scores.find(({ id }) => id === view.seat)?.presence === 'waiting')
const hasFloor = computed(() => !racing.value && view.scene?.onTurn.join() === view.seat)

async function submit(id: string): Promise<void> {
  if (await choose(id, typed[id])) typed[id] = ''
}
</script>

<template>
  <div class="phone-sheet">
    <slot />
    <div class="phone-card" :class="{ steady: buzzer }" role="status">
      <h2 v-if="view.prompt" class="display">{{ say(view.prompt.ask) }}</h2>
      <h2 v-else-if="joinsSoon" class="display">{{ t('phones.page.joinsSoon') }}</h2>
      <template v-else-if="view.scene?.turn">
        <h2 class="display">{{ say(view.scene.turn.who) }}</h2>
        <p>{{ say(view.scene.turn.doing) }}</p>
      </template>
      <h2 v-else class="display">{{ t('phones.page.watch') }}</h2>
    </div>
    <template v-for="{ id, label, detail, input } in choices" :key="id">
      <form v-if="input" @submit.prevent="submit(id)">
        <input
          v-model="typed[id]"
          class="phone-field"
          autocomplete="off"
          required
          :inputmode="input.type === 'number' ? 'numeric' : 'text'"
          :maxlength="input.type === 'text' ? input.maxLength : undefined"
          :placeholder="say(label)"
          :aria-label="say(label)"
        />
        <button class="phone-button" :data-choice="id">{{ t('console.ok') }}</button>
      </form>
      <button v-else class="phone-button choice" :data-choice="id" @click="choose(id)">
        <small v-if="detail">{{ say(detail) }}</small>
        <span class="display">{{ say(label) }}</span>
      </button>
    </template>
    <BigBuzzer v-if="buzzer && !choices.length" :prompt="racing ? view.prompt?.id : undefined" :has-floor />
    <ScoreList class="scores" :view />
  </div>
</template>

<style scoped>
/* The buzzer below must not move under a waiting thumb. */
.steady {
  display: grid;
  align-content: center;
  height: 88px;
  padding-block: 0;
}

.steady h2 {
  margin: 0;
  font-size: 24px;
}

form {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 10px;
}

.choice {
  min-height: 104px;
  font-size: 36px;
}

small {
  display: block;
  font-size: 16px;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.scores {
  margin-top: auto;
}
</style>

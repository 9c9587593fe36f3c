<script setup lang="ts">
import { ref } from 'vue'
import type { ChoiceView } from '../../../electron/host/view-types'
import { signed, useWords } from '../../ui/words'
import type { Choose } from '../look'

defineProps<{ choices: ChoiceView[]; ask: string; choose: Choose }>()

const { say } = useWords()
const typed = ref('')
</script>

<template>
  <div class="choices">
    <template v-for="{ id, label, points, input } in choices" :key="id">
      <form v-if="input?.type === 'text'" @submit.prevent="choose(id, typed)">
        <input v-model="typed" :maxlength="input.maxLength" :aria-label="ask" autocomplete="off" required />
        <button :data-choice="id">{{ say(label) }}</button>
      </form>
      <button v-else :data-choice="id" @click="choose(id)">
        {{ say(label) }} {{ points ? signed(points) : '' }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.choices,
form {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}

.choices {
  overflow-y: auto;
  max-height: 45cqh;
}

form {
  flex: 1;
}

button,
input {
  flex: 1 1 auto;
  min-height: 88px;
  padding: 0 18px;
  border-radius: 22px;
  font-size: clamp(30px, 3.6cqw, 43px);
}

button {
  background: var(--panel);
}

button:first-of-type {
  background: var(--paper);
  color: var(--ink);
}

input {
  width: 100%;
  border: 4px solid var(--accent);
  background: var(--ink);
}
</style>

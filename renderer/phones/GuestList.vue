<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PhonesView } from '../../electron/phones/view-types'
import { useCalls } from '../console/calls'
import IconButton from '../console/IconButton.vue'
import NameField from '../console/NameField.vue'
import { valueOf } from '../console/value-of'
import { useWords } from '../ui/words'

const { phones } = defineProps<{ phones: PhonesView }>()

const { t, nameOf } = useWords()
const { call } = useCalls('phones/')
/** The one phone whose list of players is open: 200 such lists would be slow to draw. */
const handing = ref<number | null>(null)
const guests = computed(() =>
  [...phones.guests].sort((a, b) => +b.waiting - +a.waiting || a.place.localeCompare(b.place) || a.id - b.id),
)

function hand(id: number, event: Event): void {
  handing.value = null
  void call('PUT', `guests/${id}`, { player: valueOf(event) })
}
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('phones.console.guests') }}</h2>
      {{ guests.length || '' }}
    </header>
    <p v-if="!guests.length" class="soft">{{ t('phones.console.nobody') }}</p>
    <ul v-else class="rows">
      <li v-for="{ id, player, name, place, waiting, replaces, online } in guests" :key="id">
        <select
          v-if="handing === id"
          class="field"
          :aria-label="t('phones.console.hand')"
          @change="hand(id, $event)"
        >
          <option value="" selected disabled>{{ t('phones.console.playsAs', { name }) }}</option>
          <option v-for="other in phones.vacant" :key="other" :value="other">{{ nameOf(other) }}</option>
        </select>
        <NameField v-else-if="player && nameOf(player)" :person="player" />
        <span v-else class="name">{{ name }}</span>
        <span class="soft place">
          {{ place || t(waiting ? 'phones.newTable' : 'phones.console.noPlace') }}
          <b v-if="!online">{{ t('phones.console.away') }}</b>
        </span>
        <button v-if="waiting" class="pill strong" @click="call('POST', `guests/${id}/admit`)">
          {{ t(replaces ? 'phones.console.replace' : 'phones.console.admit') }}
        </button>
        <button
          v-else
          class="pill"
          :disabled="!phones.vacant.length"
          @click="handing = handing === id ? null : id"
        >
          {{ t(handing === id ? 'console.cancel' : 'phones.console.hand') }}
        </button>
        <IconButton
          icon="bin"
          :label="t('phones.console.remove', { name })"
          @click="call('DELETE', `guests/${id}`)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.name {
  flex: 1;
  padding-left: 14px;
}

.place {
  flex: 0 0 24%;
}

b {
  display: block;
  color: var(--gold);
  font-size: 15px;
}
</style>

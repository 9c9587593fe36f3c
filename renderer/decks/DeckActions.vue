<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DeckView, FormatView } from '../../electron/decks/view-types'
import { useCalls } from '../console/calls'
import { useWords } from '../ui/words'
import { useLibrary } from './library'
import { useDeckNames } from './names'

const { format, deck } = defineProps<{ format: FormatView; deck: DeckView }>()

const { t } = useWords()
const { deckName } = useDeckNames()
const { download } = useCalls('decks/')
const library = useLibrary()
const name = computed(() => deckName(format, deck))
const route = computed(() => `${format.id}/decks/${deck.id}`)
const exporting = ref(false)
const asking = ref(false)

async function save(type: string): Promise<void> {
  exporting.value = true
  await download(`${route.value}/export?type=${type}`, `${format.id} - ${name.value}.${type}`)
  exporting.value = false
}

async function remove(): Promise<void> {
  asking.value = false
  library.editing = null
  await library.change('DELETE', route.value)
}
</script>

<template>
  <div v-if="asking" class="line">
    <p role="alert">{{ t('decks.shelf.sure', { name, count: deck.cards }) }}</p>
    <button class="pill" @click="asking = false">{{ t('decks.shelf.keep') }}</button>
    <button class="pill" @click="remove">{{ t('decks.shelf.confirm') }}</button>
  </div>
  <progress v-else-if="exporting" :aria-label="t('decks.shelf.exporting')" />
  <div v-else class="line">
    <button v-for="type in ['csv', 'xlsx']" :key="type" class="pill" @click="save(type)">
      {{ t(`decks.shelf.${type}`) }}
    </button>
    <button
      v-if="deck.kind === 'imported' || (deck.kind === 'own' && deck.cards)"
      class="pill"
      @click="asking = true"
    >
      {{ t('decks.shelf.delete') }}
    </button>
  </div>
</template>

<style scoped>
.pill {
  flex: 1;
}

p {
  width: 100%;
  overflow-wrap: anywhere;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>

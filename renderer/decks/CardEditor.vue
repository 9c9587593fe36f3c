<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { CardReading } from '../../electron/decks/cards'
import type { CardView, ColumnView, FormatView } from '../../electron/decks/view-types'
import { useCalls } from '../console/calls'
import { useWords } from '../ui/words'
import CardField from './CardField.vue'
import CardPreview from './CardPreview.vue'
import { useLibrary } from './library'

/** Without an entry, it makes new cards. */
const { format, entry } = defineProps<{ format: FormatView; entry: CardView | null }>()

const { say, t } = useWords()
const { ask } = useCalls('decks/')
const library = useLibrary()
const startingCells = () =>
  entry?.cells ?? Object.fromEntries(format.columns.map(({ name, blank }) => [name, blank]))
const cells = reactive({ ...startingCells() })
const reading = shallowRef<CardReading>({ card: entry?.card ?? null, faults: [] })
/** A field that is still empty is not called wrong before the first attempt to save. */
const tried = ref(false)
const outcome = ref('')
const route = computed(() => `${format.id}/decks/${entry?.deck ?? ''}/card`)

const lists = format.columns.filter(({ shape }) => shape === 'list')
/** The lists are tall, so they share the last row. */
const columns = [...format.columns.filter((column) => !lists.includes(column)), ...lists]

/** In sixths of the form's width. */
function spanOf({ name, shape, required }: ColumnView): number {
  if (shape === 'list') return Math.max(2, Math.floor(6 / lists.length))
  if (name === 'starter') return 6
  return shape === 'text' && required ? 4 : 2
}

function faultIn(column: string): string {
  const fault = reading.value.faults.find((each) => each.column === column)
  return fault && (tried.value || cells[column]) ? say(fault.message) : ''
}

let checks = 0
async function check(): Promise<boolean> {
  const turn = ++checks
  const answer = await ask<CardReading>('POST', `${format.id}/check`, { card: cells })
  if (answer && turn === checks) reading.value = answer
  return !!answer?.card
}
watch(cells, check)

async function add(): Promise<void> {
  const answer = await library.change<{ added: boolean }>('POST', `${format.id}/cards`, { card: cells })
  if (!answer) return
  outcome.value = t(answer.added ? 'decks.card.saved' : 'decks.card.known')
  if (!answer.added) return
  Object.assign(cells, startingCells())
  tried.value = false
  library.deckId = 'own'
  library.search = ''
}

async function save(): Promise<void> {
  tried.value = true
  if (!(await check())) return
  if (!entry) return add()
  if (!(await library.change('PUT', route.value, { ref: entry.ref, card: cells }))) return
  outcome.value = t('decks.card.saved')
  if (library.editing === entry && entry.state === 'original') library.editing = { ...entry, state: 'edited' }
}

async function dropChange(): Promise<void> {
  if (await library.change('DELETE', route.value, { ref: entry?.ref })) library.editing = null
}
</script>

<template>
  <form class="panel" @submit.prevent="save" @input="outcome = ''">
    <CardPreview :format :card="reading.card" />
    <div class="fields">
      <CardField
        v-for="column in columns"
        :key="column.name"
        v-model="cells[column.name]"
        :style="{ gridColumn: `${column === lists[0] ? 1 : 'auto'} / span ${spanOf(column)}` }"
        :column
        :fault="faultIn(column.name)"
      />
    </div>
    <div class="line">
      <button class="pill strong">{{ t(entry ? 'decks.card.save' : 'decks.card.add') }}</button>
      <button v-if="entry && entry.state !== 'original'" type="button" class="pill" @click="dropChange">
        {{ t(entry.state === 'edited' ? 'decks.card.restore' : 'decks.card.delete') }}
      </button>
      <span class="soft" role="status">{{ outcome }}</span>
    </div>
  </form>
</template>

<style scoped>
.fields {
  display: grid;
  overflow-y: auto;
  flex: 1;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  align-content: start;
  gap: 8px 10px;
  min-height: 0;
  margin: -5px;
  padding: 5px;
}
</style>

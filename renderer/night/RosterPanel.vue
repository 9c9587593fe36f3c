<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import { useCalls } from '../console/calls'
import IconButton from '../console/IconButton.vue'
import NameField from '../console/NameField.vue'
import { useWords } from '../ui/words'

const { view } = defineProps<{ view: ConsoleView }>()

const { t, nameOf } = useWords()
const { call } = useCalls('planning/tables')
const pasted = ref('')
const here = computed(() => view.stage.night.tables)
const guests = computed(() => here.value.reduce((sum, { heads }) => sum + heads, 0))

async function add(): Promise<void> {
  if (await call('POST', '', { text: pasted.value })) pasted.value = ''
}
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('night.roster.title') }}</h2>
      {{ t('night.roster.count', { tables: t('night.tables', { count: here.length }), guests }) }}
    </header>
    <p v-if="!view.plan.tables.length" class="rows soft">{{ t('night.roster.empty') }}</p>
    <ul v-else class="rows">
      <li v-for="table in view.plan.tables" :key="table.id">
        <input
          type="checkbox"
          :checked="table.here"
          :aria-label="t('night.roster.here', { table: nameOf(table.id) })"
          @click.prevent="call('PUT', `/${table.id}`, { here: !table.here })"
        />
        <NameField class="table" :person="table.id" />
        <div class="players">
          <span v-for="player in table.players" :key="player" class="player">
            <NameField class="soft" :person="player" />
            <IconButton
              icon="cross"
              :label="t('night.roster.remove', { name: nameOf(player) })"
              @click="call('DELETE', `/${table.id}/players/${player}`)"
            />
          </span>
          <IconButton
            icon="plus"
            :label="t('night.roster.addPlayer', { table: nameOf(table.id) })"
            @click="call('POST', `/${table.id}/players`)"
          />
        </div>
        <IconButton
          icon="bin"
          :label="t('night.roster.remove', { name: nameOf(table.id) })"
          @click="call('DELETE', `/${table.id}`)"
        />
      </li>
    </ul>
    <form class="line" @submit.prevent="add">
      <textarea
        v-model="pasted"
        class="field"
        :placeholder="t('night.roster.paste')"
        :aria-label="t('night.roster.pasteLabel')"
      />
      <button class="pill strong">{{ t('night.roster.add') }}</button>
    </form>
  </section>
</template>

<style scoped>
.table {
  flex: 0 0 160px;
}

.players {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 4px;
  padding: 3px 0;
}

.player {
  display: flex;
  width: 150px;
  font-size: 16px;
}

textarea.field {
  height: 84px;
  padding: 8px 12px;
  resize: none;
}
</style>

<script setup lang="ts">
import type { LeagueAnswer } from '../../electron/league/feature'
import { useWords } from '../ui/words'

defineProps<{ season: LeagueAnswer['season'] }>()
/** The name of the table whose history is shown. */
const picked = defineModel<string>()

const COLUMNS = ['place', 'table', 'points', 'nights', 'nightsWon', 'gamesWon']

const { t } = useWords()
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column" class="soft">
          {{ t(`league.columns.${column}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in season.rows" :key="row.name" :class="{ picked: row.name === picked }">
        <td>{{ row.place }}</td>
        <td>
          <button @click="picked = row.name">{{ row.name }}</button>
        </td>
        <td v-for="(count, at) in [row.points, row.history.length, row.nightsWon, row.gamesWon]" :key="at">
          {{ count }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  height: 38px;
  padding: 0 8px;
  border-top: 1px solid #ffffff22;
  text-align: right;
}

tr > :nth-child(2) {
  text-align: left;
}

td button {
  text-decoration: underline;
}

.picked {
  background: var(--panel);
}
</style>

<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import type { LeagueAnswer } from '../../electron/league/feature'
import { useActing } from '../console/acting'
import { useCalls } from '../console/calls'
import { valueOf } from '../console/value-of'
import { offerFile } from '../link/api'
import { useWords } from '../ui/words'
import { housePalette } from '../venue/palette'
import { drawPoster } from './poster'
import SeasonTable from './SeasonTable.vue'

const { view } = defineProps<{ view: ConsoleView }>()

const { t, dateOf } = useWords()
const { choose } = useActing()
const { ask, download } = useCalls('league')
const league = shallowRef<LeagueAnswer>()
const asked = ref(0)
const picked = ref<string>()
const season = computed(() => league.value?.season)
const table = computed(() => season.value?.rows.find(({ name }) => name === picked.value))

async function call(method: string, route = '', body?: object): Promise<void> {
  league.value = (await ask<LeagueAnswer>(method, `${route}?season=${asked.value}`, body)) ?? league.value
}

watch([asked, () => view.confided.leagueEdition], () => call('GET'), { immediate: true })

const saveSheet = (kind: string) => download(`/table.${kind}?season=${asked.value}`, `league.${kind}`)

async function savePicture(): Promise<void> {
  const { venue } = view.stage.shared
  const picture = await drawPoster({
    title: venue?.name || t('appName'),
    subtitle: `${t('league.title')} · ${t('league.after', { count: season.value?.nights ?? 0 })}`,
    rows: season.value?.rows.slice(0, 30) ?? [],
    palette: housePalette(venue),
  })
  if (picture) offerFile('league.png', picture)
}

function beginSeason(): void {
  asked.value = 0
  void call('POST', '/seasons')
}

function merge(event: Event): void {
  const into = valueOf(event)
  void call('POST', '/merges', { from: picked.value, into })
  picked.value = into
}
</script>

<template>
  <div v-if="league && season" class="columns">
    <section class="panel">
      <header>
        <h2>{{ t('league.season', { number: season.number }) }}</h2>
        {{ t('league.after', { count: season.nights }) }}
      </header>
      <p v-if="!season.nights" class="rows soft">{{ t('league.empty') }}</p>
      <div v-else class="rows">
        <SeasonTable v-model="picked" :season />
      </div>
      <div class="line">
        <template v-if="season.nights">
          <button
            v-if="season.number === league.seasons"
            class="pill strong"
            :disabled="!!view.scene"
            @click="choose('league')"
          >
            {{ t('league.show') }}
          </button>
          <button v-for="kind in ['csv', 'xlsx']" :key="kind" class="pill" @click="saveSheet(kind)">
            {{ t(`league.${kind}`) }}
          </button>
          <button class="pill" @click="savePicture">{{ t('league.picture') }}</button>
        </template>
        <template v-for="number in league.seasons" :key="number">
          <button v-if="number !== season.number" class="pill" @click="asked = number">
            {{ t('league.season', { number }) }}
          </button>
        </template>
        <button v-if="season.nights && season.number === league.seasons" class="pill" @click="beginSeason">
          {{ t('league.newSeason') }}
        </button>
      </div>
    </section>
    <section class="panel">
      <header>
        <h2>{{ table ? t('league.history', { name: table.name }) : t('league.records.title') }}</h2>
        <button v-if="table" class="pill" @click="picked = undefined">{{ t('league.records.title') }}</button>
      </header>
      <ul v-if="table" class="rows" tabindex="0">
        <li v-for="{ at, place, points } in table.history" :key="at">
          {{ dateOf(at) }}<span class="aside soft">{{ t('league.result', { place, count: points }) }}</span>
        </li>
      </ul>
      <ul v-else class="rows" tabindex="0">
        <li v-for="{ id, value, names } in season.records" :key="id">
          {{ t(`league.records.${id}`, { count: value })
          }}<span class="aside soft">{{ names.join(', ') }}</span>
        </li>
      </ul>
      <div v-if="table" class="line">
        <select :key="table.name" class="field" :aria-label="t('league.mergeInto')" @change="merge">
          <option selected disabled>{{ t('league.mergeInto') }}</option>
          <option v-for="{ name } in season.rows.filter((row) => row !== table)" :key="name">
            {{ name }}
          </option>
        </select>
      </div>
      <p v-else class="tip">{{ t('league.pick') }}</p>
      <p v-for="{ from, into } in league.merges" :key="from" class="line soft">
        {{ t('league.merged', { from, into }) }}
        <button class="pill" @click="call('DELETE', '/merges', { from })">{{ t('league.unmerge') }}</button>
      </p>
    </section>
  </div>
</template>

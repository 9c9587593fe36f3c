<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { ConsoleView } from '../../electron/host/view-types'
import type { Venue } from '../../electron/venue/feature'
import { useCalls } from '../console/calls'
import FileButton from '../console/FileButton.vue'
import { valueOf } from '../console/value-of'
import { useWords } from '../ui/words'
import BackupPanel from './BackupPanel.vue'
import { housePalette } from './palette'

const { view } = defineProps<{ view: ConsoleView }>()

const PICTURES = 'image/png,image/jpeg,image/webp'

const { t } = useWords()
const { call } = useCalls()
const venue = computed(() => view.stage.shared.venue)
const name = ref(venue.value?.name)
watch(
  () => venue.value?.name,
  (saved) => (name.value = saved),
)
const house = housePalette(undefined)
const colours = computed(() => venue.value?.colours ?? { backdrop: house.panel, accent: house.accent })

const change = (fields: Partial<Record<keyof Venue, unknown>>) => call('PATCH', 'venue', fields)
const setLanguage = (language: string) => change({ language })

async function upload(method: string, route: string, files: File[]): Promise<void> {
  for (const file of files) if (!(await call(method, route, file))) return
}
</script>

<template>
  <div v-if="venue" class="columns">
    <section class="panel">
      <header>
        <h2>{{ t('venue.look') }}</h2>
      </header>
      <ul class="rows">
        <li>
          <label for="venue-name">{{ t('venue.name') }}</label>
          <input id="venue-name" v-model="name" class="field" maxlength="40" @change="change({ name })" />
        </li>
        <li>
          <label for="venue-language">{{ t('venue.language') }}</label>
          <select
            id="venue-language"
            class="field"
            :value="venue.language"
            @change="setLanguage(valueOf($event))"
          >
            <option v-for="language in ['en', 'de']" :key="language" :value="language">
              {{ t(`venue.languages.${language}`) }}
            </option>
          </select>
        </li>
        <li>
          <span>{{ t('venue.colours') }}</span>
          <label v-for="part in ['backdrop', 'accent'] as const" :key="part" class="line soft">
            <input
              type="color"
              :value="colours[part]"
              @change="change({ colours: { ...colours, [part]: valueOf($event) } })"
            />
            {{ t(`venue.${part}`) }}
          </label>
          <button v-if="venue.colours" class="pill" @click="change({ colours: null })">
            {{ t('venue.houseColours') }}
          </button>
        </li>
        <li>
          <span>{{ t('venue.logo') }}</span>
          <img v-if="venue.logo" :src="`/venue/${venue.logo}`" :alt="t('venue.logo')" />
          <FileButton :accept="PICTURES" @picked="upload('PUT', 'venue/logo', $event)">{{
            t('venue.choose')
          }}</FileButton>
          <button v-if="venue.logo" class="pill" @click="call('DELETE', 'venue/logo')">
            {{ t('venue.remove') }}
          </button>
        </li>
        <li>
          <span>{{ t('venue.slides') }}</span>
          <div class="line">
            <figure v-for="(slide, index) in venue.slides" :key="slide">
              <img :src="`/venue/${slide}`" :alt="t('venue.slide', { number: index + 1 })" />
              <button class="pill" @click="call('DELETE', `venue/slides/${slide}`)">
                {{ t('venue.remove') }}
              </button>
            </figure>
            <FileButton :accept="PICTURES" multiple @picked="upload('POST', 'venue/slides', $event)">{{
              t('venue.addSlides')
            }}</FileButton>
          </div>
        </li>
      </ul>
      <p class="tip">{{ t('venue.slidesTip') }} {{ t('venue.coloursTip') }}</p>
    </section>
    <BackupPanel />
  </div>
</template>

<style scoped>
.rows > li {
  padding: 10px 4px;
}

.rows > li > :first-child {
  flex: 0 0 140px;
}

figure {
  display: grid;
  gap: 6px;
}

img {
  width: 128px;
  height: 72px;
  border-radius: 6px;
  background: var(--deep);
  object-fit: contain;
}

input[type='color'] {
  width: 48px;
  height: 36px;
}
</style>

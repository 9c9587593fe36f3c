<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useCalls } from '../console/calls'
import FileButton from '../console/FileButton.vue'
import { useWords } from '../ui/words'

const { t } = useWords()
const { call, download } = useCalls('backup')
const picked = shallowRef<File>()
const restored = ref(false)

const save = () => download('', `next-round-${new Date().toLocaleDateString('sv-SE')}.zip`)

async function restore(): Promise<void> {
  const file = picked.value
  picked.value = undefined
  restored.value = !!(await call('PUT', '', file))
}
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('venue.backup.title') }}</h2>
    </header>
    <p class="soft">{{ t('venue.backup.tip') }}</p>
    <div class="line">
      <button class="pill strong" @click="save">{{ t('venue.backup.save') }}</button>
      <FileButton accept=".zip" @picked="picked = $event[0]">{{ t('venue.backup.restore') }}</FileButton>
    </div>
    <div v-if="picked" class="tip" role="alert">
      {{ t('venue.backup.confirm', { file: picked.name }) }}
      <div class="line">
        <button class="pill strong" @click="restore">{{ t('venue.backup.yes') }}</button>
        <button class="pill" @click="picked = undefined">{{ t('console.cancel') }}</button>
      </div>
    </div>
    <p v-else-if="restored" class="tip" role="status">{{ t('venue.backup.restored') }}</p>
  </section>
</template>

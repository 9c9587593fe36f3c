<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { useCalls } from '../console/calls'
import { useWords } from '../ui/words'
import QrCode from './QrCode.vue'

defineProps<{ address: string }>()

const { t } = useWords()
const { ask, call } = useCalls('phones/')
const code = ref<string | null>(null)
let expiry: ReturnType<typeof setTimeout> | undefined

async function show(): Promise<void> {
  const offer = await ask<{ address: string; seconds: number }>('POST', 'pairing')
  if (!offer) return
  code.value = offer.address
  expiry = setTimeout(cover, offer.seconds * 1000)
}

function cover(): void {
  clearTimeout(expiry)
  if (code.value) void call('DELETE', 'pairing')
  code.value = null
}

onUnmounted(cover)
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('phones.console.screens') }}</h2>
    </header>
    <div class="pairing">
      <QrCode v-if="code" :text="`http://${code}`" :label="t('phones.console.pair')" />
      <div>
        <p class="soft">{{ t('phones.console.secondStage', { address: `${address}/stage` }) }}</p>
        <p class="soft">{{ t('phones.console.pairing') }}</p>
        <p v-if="code" class="code">{{ code }}</p>
        <button class="pill" @click="code ? cover() : show()">
          {{ t(code ? 'console.cover' : 'phones.console.pair') }}
        </button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.pairing {
  display: flex;
  align-items: start;
  gap: 16px;
}

svg {
  flex: none;
  width: 170px;
}

p {
  margin-bottom: 8px;
  overflow-wrap: anywhere;
}

.code {
  font-size: 22px;
}
</style>

<script setup lang="ts">
import '../ui/paper.css'
import { computed } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'
import QrCode from './QrCode.vue'
import { wifiCode } from './wifi'

const { view } = defineProps<{ view: StageView }>()

const { t } = useWords()
const phones = computed(() => view.shared.phones)
const steps = computed(() => {
  const { wifi, address } = phones.value ?? {}
  return [
    ...(wifi ? [{ title: 'joinWifi', code: wifiCode(wifi), words: wifi.name, more: wifi.password }] : []),
    ...(address ? [{ title: 'scan', code: `http://${address}`, words: address, more: '' }] : []),
  ]
})
const news = computed(() => {
  const { address, gotThrough, joined = 0 } = phones.value ?? {}
  if (!address) return t('phones.stage.noNetwork')
  if (joined) return t('phones.stage.joined', { count: joined })
  return t(gotThrough ? 'phones.gotThrough' : 'phones.stage.sameWifi')
})
</script>

<template>
  <section v-if="phones?.large" class="layer invitation" data-overlay>
    <article v-for="({ title, code, words, more }, index) in steps" :key="title" class="paper popped">
      <FitText
        class="title display"
        :text="`${steps.length > 1 ? `${index + 1}. ` : ''}${t(`phones.stage.${title}`)}`"
        :size="72"
      />
      <QrCode :text="code" :label="t(`phones.stage.${title}`)" />
      <div class="words">
        <FitText :text="words" :size="72" />
        <FitText v-if="more" :text="more" :size="72" />
      </div>
    </article>
    <FitText class="news" :text="news" :size="52" />
  </section>
</template>

<style scoped>
.invitation {
  display: flex;
  justify-content: center;
  gap: 48px;
  padding: 54px 96px 300px;
  background: radial-gradient(ellipse at 50% 40%, var(--panel), var(--deep) 75%);
}

article {
  display: grid;
  grid-template: 84px 480px minmax(0, 1fr) / minmax(0, 1fr);
  width: 820px;
  padding: 16px 28px;
  border-color: var(--accent);
}

svg {
  justify-self: center;
  height: 100%;
}

.words {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: minmax(0, 1fr);
}

.news {
  position: absolute;
  inset: 806px 96px 202px;
}
</style>

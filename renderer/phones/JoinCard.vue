<script setup lang="ts">
import '../ui/paper.css'
import type { Invitation } from '../../electron/phones/view-types'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'
import QrCode from './QrCode.vue'
import { wifiCode } from './wifi'

defineProps<{ phones: Invitation }>()

const { t } = useWords()
</script>

<template>
  <aside class="paper">
    <QrCode
      v-if="phones.address"
      class="code"
      :text="`http://${phones.address}`"
      :label="t('phones.stage.scan')"
    />
    <div class="words">
      <FitText class="title display" :text="t('phones.stage.scan')" :size="52" />
      <FitText v-if="phones.address" class="address" :text="phones.address" :size="40" />
      <FitText v-else class="rest" :text="t('phones.stage.noNetwork')" :size="44" />
      <div v-if="phones.wifi" class="rest wifi">
        <QrCode :text="wifiCode(phones.wifi)" :label="t('phones.stage.wifi')" />
        <FitText class="display" :text="t('phones.stage.wifi')" :size="40" />
      </div>
      <FitText v-else class="rest" :text="t('phones.stage.joined', { count: phones.joined })" :size="52" />
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  padding: 14px 12px 14px 10px;
}

.code {
  flex: none;
  align-self: center;
  width: 320px;
}

.words {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.title {
  height: 62px;
}

.address {
  height: 58px;
}

.rest {
  flex: 1 1 0;
  min-height: 0;
  margin-top: 8px;
  padding-top: 6px;
  border-top: 5px dashed var(--ink);
}

.wifi {
  display: grid;
  grid-template: minmax(0, 1fr) / 190px minmax(0, 1fr);
  align-items: center;
}
</style>

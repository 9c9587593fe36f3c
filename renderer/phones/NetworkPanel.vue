<script setup lang="ts">
import { reactive } from 'vue'
import type { Settings } from '../../electron/phones/formats'
import type { Invitation, PhonesView } from '../../electron/phones/view-types'
import { useCalls } from '../console/calls'
import { valueOf } from '../console/value-of'
import { ICONS } from '../ui/icons'
import LineIcon from '../ui/LineIcon.vue'
import { useWords } from '../ui/words'

const { phones } = defineProps<{ phones: PhonesView; invitation?: Invitation }>()

const TIPS = ['sameWifi', 'firewall', 'address', 'isolation']

const { say, t } = useWords()
const { call } = useCalls('phones/')
const change = (settings: Partial<Settings>) => call('PATCH', '', settings)
const typed = reactive({
  name: '',
  password: '',
  ...phones.settings.wifi,
  hostName: phones.settings.hostName ?? '',
})

function save(): void {
  const { name, password, hostName } = typed
  void change({ wifi: name ? { name, password } : null, hostName: hostName.trim() || null })
}
</script>

<template>
  <section class="panel">
    <header>
      <h2>{{ t('phones.tab') }}</h2>
    </header>
    <div class="line">
      <button class="pill" :class="{ strong: !invitation }" @click="change({ on: !invitation })">
        {{ t(invitation ? 'phones.switchOff' : 'phones.switchOn') }}
      </button>
      <p v-if="!invitation" class="soft">{{ t('phones.console.off') }}</p>
      <p v-else-if="invitation.address" class="display address">{{ invitation.address }}</p>
    </div>
    <p v-if="phones.fault" class="tip" role="alert">{{ say(phones.fault) }}</p>
    <template v-if="invitation">
      <p class="line" :class="invitation.gotThrough ? 'well' : 'unwell'" role="status">
        <LineIcon :path="invitation.gotThrough ? ICONS.check : ICONS.warning" />
        {{ t(invitation.gotThrough ? 'phones.gotThrough' : 'phones.console.noneThrough') }}
      </p>
      <ol v-if="!invitation.gotThrough" class="tip">
        <li v-for="tip in TIPS" :key="tip">{{ t(`phones.console.tips.${tip}`) }}</li>
      </ol>
      <label class="line">
        {{ t('phones.console.address') }}
        <select
          class="field"
          :value="phones.settings.address ?? ''"
          @change="change({ address: valueOf($event) || null })"
        >
          <option value="">{{ t('phones.console.automatic') }}</option>
          <option v-for="{ address, adapter } in phones.addresses" :key="address" :value="address">
            {{ address }} ({{ adapter }})
          </option>
        </select>
      </label>
    </template>
    <form class="line" @submit.prevent="save">
      <label
        >{{ t('phones.console.wifiName') }}<input v-model="typed.name" class="field" maxlength="32"
      /></label>
      <label>
        {{ t('phones.console.wifiPassword') }}
        <input v-model="typed.password" class="field" maxlength="63" autocomplete="off" />
      </label>
      <label
        >{{ t('phones.console.hostName') }}<input v-model="typed.hostName" class="field" maxlength="60"
      /></label>
      <button class="pill">{{ t('phones.console.save') }}</button>
    </form>
  </section>
</template>

<style scoped>
.address {
  margin-left: auto;
  font-size: 28px;
}

.well {
  color: var(--good);
}

.unwell {
  color: var(--gold);
}

ol {
  margin: 0 0 6px;
  padding-left: 32px;
  list-style: decimal;
}

form {
  align-items: end;
}

form label {
  display: grid;
  flex: 1 1 150px;
  gap: 4px;
  font-size: 16px;
}
</style>

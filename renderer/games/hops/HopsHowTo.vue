<script setup lang="ts">
import { ICONS } from '../../ui/icons'
import { useWords } from '../../ui/words'
import type { HowToProps } from '../look'
import BeerGlass from './BeerGlass.vue'
import HopCone from './HopCone.vue'

defineProps<HowToProps>()

const { t } = useWords()
</script>

<template>
  <g>
    <template v-if="step === 2">
      <HopCone v-for="cone in 3" :key="cone" :x="cone * 140 - 108" y="14" width="136" height="190" />
    </template>
    <template v-else>
      <g
        v-for="(value, index) in [step === 1 ? 4.8 : 7.2, 7.2]"
        :key="index"
        :transform="index ? 'translate(356 100) rotate(6)' : 'translate(124 122) rotate(-6)'"
      >
        <rect class="inked" x="-106" y="-66" width="212" height="132" rx="18" fill="var(--paper)" />
        <BeerGlass :brew="index ? '#d0661a' : '#ffd23f'" x="-98" y="-52" width="54" height="104" />
        <text x="28" y="18" font-size="54">{{ t('hops.figure.abv', { value }) }}</text>
      </g>
      <path
        v-if="step === 3"
        :d="ICONS.bolt"
        fill="var(--gold)"
        stroke="var(--ink)"
        stroke-linejoin="round"
        transform="translate(176 0) scale(5)"
      />
    </template>
  </g>
</template>

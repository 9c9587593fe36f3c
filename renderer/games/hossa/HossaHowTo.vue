<script setup lang="ts">
import { ICONS } from '../../ui/icons'
import { useWords } from '../../ui/words'
import type { HowToProps } from '../look'
import BlackTile from './BlackTile.vue'
import StageMicrophone from './StageMicrophone.vue'

defineProps<HowToProps>()

const { t } = useWords()
</script>

<template>
  <g>
    <template v-if="step === 1">
      <g transform="translate(160 112) rotate(-6)">
        <rect class="inked" x="-115" y="-70" width="230" height="140" rx="18" fill="var(--paper)" />
        <text y="20" font-size="76">{{ t('hossa.stage.sample') }}</text>
      </g>
      <path
        v-if="view.game === 'hossa-choirs'"
        class="inked"
        d="M392 24l-76 100h50l-10 74 78-102h-52z"
        fill="var(--gold)"
      />
      <BlackTile v-else x="310" y="44" width="136" height="136" />
    </template>
    <template v-else-if="step === 2">
      <StageMicrophone transform="translate(140 98) rotate(-14) scale(.55)" />
      <circle class="inked" cx="340" cy="110" r="76" fill="var(--gold)" />
      <text x="338" y="138" font-size="88">+4</text>
    </template>
    <template v-else>
      <g
        v-for="guest in 3"
        :key="guest"
        class="inked"
        :transform="`translate(${guest * 92 - 24} ${guest === 2 ? 104 : 124})`"
      >
        <path d="M-46 122V78q0-40 46-40t46 40v44" :fill="guest === 2 ? 'var(--gold)' : 'var(--accent)'" />
        <circle r="36" fill="var(--paper)" />
        <ellipse cy="13" rx="6" ry="8" />
        <path d="M-14-8v1M14-8v1" stroke-width="9" />
      </g>
      <path
        :d="ICONS.note"
        fill="none"
        stroke="var(--paper)"
        stroke-width="3"
        transform="translate(210 12) scale(2.2)"
      />
      <circle class="inked" cx="396" cy="110" r="64" fill="var(--gold)" />
      <text x="394" y="134" font-size="76">+1</text>
    </template>
  </g>
</template>

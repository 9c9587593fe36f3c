<script setup lang="ts">
import type { HowToProps } from '../look'
import { GLYPHS } from './glyphs'

defineProps<HowToProps>()

const CARDS = [
  { glyph: GLYPHS.recite, fill: 'var(--accent)', at: 'translate(160 112) rotate(-8)', stroke: 'var(--ink)' },
  { glyph: GLYPHS.describe, fill: 'var(--bad)', at: 'translate(320 112) rotate(8)', stroke: 'var(--paper)' },
]
</script>

<template>
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <template v-if="step === 1">
      <g v-for="{ glyph, fill, at, stroke } in CARDS" :key="at" :transform="at">
        <rect x="-66" y="-86" width="132" height="172" rx="18" :fill stroke="var(--paper)" stroke-width="7" />
        <path :d="glyph" :stroke stroke-width="2.2" transform="scale(4) translate(-12 -12)" />
      </g>
    </template>
    <template v-else-if="step === 2">
      <path class="inked" d="M70 30h220v130H170l-50 40v-40H70z" fill="var(--paper)" />
      <path
        :d="GLYPHS.forbidden"
        stroke="var(--bad)"
        stroke-width="3"
        transform="translate(123 38) scale(4.8)"
      />
      <circle class="inked" cx="370" cy="110" r="66" fill="var(--vocals-loss)" />
      <text x="368" y="136" font-size="78" fill="var(--ink)">−3</text>
    </template>
    <template v-else>
      <rect
        x="70"
        y="34"
        width="340"
        height="152"
        rx="30"
        fill="var(--ink)"
        stroke="var(--accent)"
        stroke-width="8"
      />
      <text x="240" y="146" font-size="116" fill="var(--paper)">2:00</text>
    </template>
  </g>
</template>

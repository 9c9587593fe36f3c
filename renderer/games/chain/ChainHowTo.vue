<script setup lang="ts">
import { ICONS } from '../../ui/icons'
import type { HowToProps } from '../look'
import ChainLinks from './ChainLinks.vue'
import { STROKES } from './strokes'
import VinylRecord from './VinylRecord.vue'

defineProps<HowToProps>()
</script>

<template>
  <g>
    <template v-if="step === 1">
      <ChainLinks transform="translate(240 110) scale(.8)" />
      <g
        v-for="side in [-1, 1]"
        :key="side"
        :transform="`translate(${240 + side * 140} 110) rotate(${side * 4})`"
      >
        <rect class="inked" x="-84" y="-80" width="168" height="160" rx="18" fill="var(--paper)" />
        <path
          :d="ICONS.note"
          fill="none"
          stroke="var(--ink)"
          stroke-width="3"
          transform="translate(-30 -66) scale(2.6)"
        />
        <rect x="-68" y="8" width="136" height="56" rx="10" fill="var(--accent)" />
        <text y="52" font-size="46">1994</text>
      </g>
    </template>
    <template v-else-if="step === 2">
      <rect x="24" y="54" width="250" height="116" rx="26" stroke="var(--accent)" stroke-width="7" />
      <text x="149" y="140" font-size="84" fill="var(--paper)">0:30</text>
      <circle class="inked" cx="376" cy="112" r="72" fill="var(--paper)" />
      <path
        :d="STROKES.redraw"
        fill="none"
        stroke="var(--ink)"
        stroke-width="3"
        transform="translate(328 64) scale(4)"
      />
    </template>
    <template v-else>
      <VinylRecord transform="translate(150 110) scale(.48)" />
      <circle class="inked" cx="330" cy="110" r="88" fill="var(--gold)" />
      <text x="328" y="136" font-size="80">+{{ view.options.roundWin }}</text>
    </template>
  </g>
</template>

<script setup lang="ts">
import { scatter } from '../../ui/scatter'

const RADIUS = 130
const BANDS = 8
const SHADES = ['#fff6e0', '#ffc4de', '#ff8cc0', '#f5368c', '#9c0f57']

function corner(column: number, row: number): string {
  const [across, down] = [(Math.PI * column) / BANDS, (Math.PI * row) / BANDS]
  return [Math.cos(across) * Math.sin(down), Math.cos(down)].map((part) => Math.round(-RADIUS * part)).join()
}

const mirrors = Array.from({ length: BANDS ** 2 }, (_, index) => {
  const [column, row] = [index % BANDS, Math.floor(index / BANDS)]
  // Lit from the upper left, with the odd mirror catching another lamp.
  const shade = ((column + row) / (2 * BANDS)) * 0.7 + scatter(index, 3) * 0.38
  const corners = [
    corner(column, row),
    corner(column + 1, row),
    corner(column + 1, row + 1),
    corner(column, row + 1),
  ]
  return { outline: `M${corners.join(' ')}z`, fill: SHADES[Math.floor(shade * SHADES.length)] }
})
const outlineOf = (shade: string) =>
  mirrors.flatMap(({ outline, fill }) => (fill === shade ? outline : [])).join('')
</script>

<template>
  <g class="inked">
    <circle :r="RADIUS" fill="var(--ink)" />
    <path v-for="fill in SHADES" :key="fill" :d="outlineOf(fill)" :fill stroke-width="3" />
  </g>
</template>

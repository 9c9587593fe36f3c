<script setup lang="ts">
import type { StageView } from '../../electron/host/view-types'
import FitText from '../ui/FitText.vue'
import { useWords } from '../ui/words'

defineProps<{ view: StageView; who?: string; doing?: string; caption: string; narrow?: boolean }>()

const { t } = useWords()
</script>

<template>
  <div v-if="who" :key="who" class="flag" :class="{ narrow }">
    <div class="who display" :data-text="who">
      <FitText class="layer" :text="who" :size="72" align="start" />
    </div>
    <div v-if="doing" class="doing" :data-text="doing">
      <FitText class="layer" :text="doing" :size="43" align="start" />
    </div>
  </div>
  <header :class="{ narrow }">
    <FitText
      class="name display"
      :text="view.game ? t(`${view.title}.games.${view.game}.name`) : view.shared.venue?.name || t('appName')"
      :size="56"
      align="end"
    />
    <FitText class="caption" :text="caption" :size="36" align="end" />
  </header>
</template>

<style scoped>
.flag {
  position: absolute;
  top: 54px;
  display: grid;
  grid-template-columns: minmax(0, auto);
  align-content: center;
  max-width: 790px;
  height: 128px;
  padding: 0 104px 0 96px;
  /* The slanted end is painted, since a clip would need a mask while the flag moves. */
  background:
    linear-gradient(106deg, transparent 48px, var(--ink) 49px 61px, transparent 62px),
    linear-gradient(
      286deg,
      transparent 35px,
      var(--accent) 36px 56px,
      var(--ink) 57px 69px,
      var(--accent) 70px
    );
  color: var(--ink);
  animation: unfurl 0.3s ease-out;
}

.who,
.doing {
  position: relative;
}

.who {
  height: 76px;
  font-size: 72px;
}

.doing {
  height: 46px;
  font-size: 43px;
}

/* A hidden copy of the words makes the flag as long as they are, up to the clock. */
[data-text]::before {
  content: attr(data-text);
  display: block;
  overflow: hidden;
  height: 0;
  padding-right: 2px;
  visibility: hidden;
  white-space: nowrap;
}

header {
  position: absolute;
  top: 54px;
  right: 96px;
  width: 680px;
}

.flag.narrow {
  max-width: 650px;
}

header.narrow {
  width: 540px;
}

.name {
  height: 68px;
  color: var(--accent);
  text-shadow: 0 6px 0 var(--ink);
  text-transform: uppercase;
  transform: skewX(-8deg);
}

.caption {
  align-items: start;
  height: 68px;
  text-shadow: 0 3px 0 var(--ink);
}

@keyframes unfurl {
  from {
    transform: translateX(-100%);
  }
}
</style>

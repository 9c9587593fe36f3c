import './vocals.css'
import type { VocalsArena as Arena } from '../../../electron/games/vocals/scene'
import type { Look } from '../look'
import { GLYPHS } from './glyphs'
import VocalsArena from './VocalsArena.vue'
import VocalsDeskNote from './VocalsDeskNote.vue'
import VocalsHowTo from './VocalsHowTo.vue'
import VocalsPreview from './VocalsPreview.vue'
import VocalsSeat from './VocalsSeat.vue'

export const look: Look = {
  palette: { deep: '#07112f', ray: '#0b1a45', panel: '#152b69', frame: '#1537b8', accent: '#5fd4ff' },
  icon: GLYPHS.recite,
  Arena: VocalsArena,
  HowToArt: VocalsHowTo,
  DeskNote: VocalsDeskNote,
  giantClock: ({ scene }) => {
    const { hidden, phase } = scene?.arena as Arena
    return hidden && (phase === 'prepare' || phase === 'play')
  },
  SeatScreen: VocalsSeat,
  previews: { vocals: VocalsPreview },
}

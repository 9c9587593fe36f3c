import type { ChainArena as Arena } from '../../../electron/games/chain/scene'
import type { Look } from '../look'
import ChainArena from './ChainArena.vue'
import ChainDeskNote from './ChainDeskNote.vue'
import ChainHowTo from './ChainHowTo.vue'
import ChainPreview from './ChainPreview.vue'
import ChainSeat from './ChainSeat.vue'
import ForfeitPreview from './ForfeitPreview.vue'
import RefereePanel from './RefereePanel.vue'
import { STROKES } from './strokes'

export const look: Look = {
  palette: { deep: '#121216', ray: '#1f1f27', panel: '#35333f', frame: '#36196b', accent: '#c8f53c' },
  icon: STROKES.link,
  Arena: ChainArena,
  HowToArt: ChainHowTo,
  DeskNote: ChainDeskNote,
  SeatScreen: ChainSeat,
  consolePanel: { when: (arena: Arena) => arena.referee !== null, Panel: RefereePanel },
  previews: { chain: ChainPreview, 'chain-forfeits': ForfeitPreview },
}

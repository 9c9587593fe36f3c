import { ICONS } from '../../ui/icons'
import type { Look } from '../look'
import HopsArena from './HopsArena.vue'
import HopsDeskNote from './HopsDeskNote.vue'
import HopsHowTo from './HopsHowTo.vue'
import HopsPreview from './HopsPreview.vue'
import HopsSeat from './HopsSeat.vue'

export const look: Look = {
  palette: { deep: '#041d17', ray: '#082b21', panel: '#0e4031', frame: '#0f6b45', accent: '#ffb627' },
  icon: ICONS.mug,
  Arena: HopsArena,
  HowToArt: HopsHowTo,
  DeskNote: HopsDeskNote,
  SeatScreen: HopsSeat,
  previews: { hops: HopsPreview },
}

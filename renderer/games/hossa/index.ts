import { ICONS } from '../../ui/icons'
import type { Look } from '../look'
import HossaArena from './HossaArena.vue'
import HossaDeskNote from './HossaDeskNote.vue'
import HossaHowTo from './HossaHowTo.vue'
import HossaPhoneCard from './HossaPhoneCard.vue'
import HossaPreview from './HossaPreview.vue'

export const look: Look = {
  palette: { deep: '#2c0730', ray: '#440b46', panel: '#571050', frame: '#9c0f57', accent: '#ff8cc0' },
  icon: ICONS.note,
  Arena: HossaArena,
  HowToArt: HossaHowTo,
  DeskNote: HossaDeskNote,
  PhoneCard: HossaPhoneCard,
  previews: { hossa: HossaPreview },
}

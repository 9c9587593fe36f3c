import { Howl } from 'howler'
import { computed, type Ref, shallowRef, watch } from 'vue'
import type { StageView } from '../../electron/host/view-types'
import { gainOf } from './cues'

const DUCKED = 0.3
const FADE = { down: 40, up: 400 }

function loopFor({ shared: { sound }, screen, overlay, clocks }: StageView): 'lobby' | 'beat' | null {
  if (!sound || sound.song || overlay === 'blank') return null
  if (screen === 'lobby' || screen === 'setup') return sound.mix.lobby ? 'lobby' : null
  return sound.mix.beat && clocks.turn?.running ? 'beat' : null
}

/** Plays the loop that suits the view, and more softly while a cue sounds. */
export function useMusic(view: () => StageView | null, ducked: Ref<boolean>): void {
  const shown = computed(view)
  const loop = computed(() => shown.value && loopFor(shown.value))
  const level = computed(
    () => gainOf(shown.value?.shared.sound?.mix.music ?? 0) * (ducked.value ? DUCKED : 1),
  )
  const playing = shallowRef<Howl | null>(null)

  watch(
    loop,
    (name, _, onCleanup) => {
      if (!name) return
      const howl = new Howl({ src: `/sounds/${name}.ogg`, loop: true, volume: 0 })
      howl.once('load', () => howl.play()).once('play', () => (playing.value = howl))
      onCleanup(() => {
        playing.value = null
        howl.off().unload()
      })
    },
    { immediate: true },
  )
  watch([playing, level], ([howl, to]) => {
    const from = howl?.volume() ?? to
    if (from !== to) howl?.fade(from, to, to < from ? FADE.down : FADE.up)
  })
}

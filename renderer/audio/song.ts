import { Howl } from 'howler'
import { computed, watch } from 'vue'
import type { SoundView } from '../../electron/sound/feature'
import { gainOf } from './cues'

/** Plays the song from wherever the host says it has got to, so a page that comes late joins in. */
export function useSong(view: () => SoundView | undefined): void {
  const sound = computed(view)
  const level = computed(() => gainOf(sound.value?.mix.songs ?? 0))
  let playing: Howl | undefined

  watch(
    () => sound.value?.song?.take,
    (_, __, onCleanup) => {
      const song = sound.value?.song
      if (!song) return
      const startsAt = performance.now() - song.at
      const howl = (playing = new Howl({ src: song.url, volume: level.value }))
      let timer: number | undefined
      const joinIn = () => {
        const at = Math.max(0, performance.now() - startsAt) / 1000
        if (at >= howl.duration()) return
        howl.seek(at)
        howl.play()
      }
      howl.once('load', () => (timer = window.setTimeout(joinIn, startsAt - performance.now())))
      onCleanup(() => {
        clearTimeout(timer)
        playing = undefined
        howl.off().unload()
      })
    },
    // The first view may have come while the page was waiting for its fonts.
    { immediate: true },
  )
  watch(level, (to) => playing?.volume(to))
}

import { useInterval, usePreferredReducedMotion } from '@vueuse/core'
import { computed, inject, type InjectionKey, type Ref } from 'vue'

/** Provided around a picture of the stage, in which nothing moves. */
export const STILL: InjectionKey<boolean> = Symbol('still')

/** Counts beats of so many milliseconds, for scenery that changes in steps. Where nothing moves, it stays 0. */
export function useBeat(every: number): Ref<number> {
  const beat = useInterval(every, { immediate: !inject(STILL, false) })
  const motion = usePreferredReducedMotion()
  return computed(() => (motion.value === 'reduce' ? 0 : beat.value))
}

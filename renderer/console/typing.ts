import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { watch } from 'vue'
import { isTextField } from '../link/keys'
import { useLink } from '../link/link'

const FIELD_IDLE_AFTER = 20_000

/** Tells the host while keys are text. A field that was left alone lets go, or a clicker would stay dead. */
export function useTypingReport(): void {
  const link = useLink()
  const report = () => void link.send({ type: 'typing', typing: isTextField(document.activeElement) })
  const idle = useTimeoutFn(() => {
    if (isTextField(document.activeElement)) document.activeElement.blur()
  }, FIELD_IDLE_AFTER)
  useEventListener(['focusin', 'focusout'], report)
  useEventListener(['focusin', 'keydown', 'pointerdown'], () => idle.start())
  // A field that is removed while it has the focus does not say so in every browser.
  watch(() => [link.status, link.view?.prompt.id, link.view?.awaiting], report, { flush: 'post' })
}

import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Message } from '../../electron/games/message'
import type { Request } from '../../electron/server/protocol'
import { useLink } from '../link/link'

const REFUSAL_SHOWN_FOR = 6000

/** Sends what the moderator does on the console, and keeps the latest refusal to show. */
export const useActing = defineStore('acting', () => {
  const link = useLink()
  const refusal = ref<Message | null>(null)
  const forget = useTimeoutFn(() => (refusal.value = null), REFUSAL_SHOWN_FOR)

  async function act(request: Request): Promise<boolean> {
    refusal.value = await link.send(request)
    forget.start()
    return !refusal.value
  }

  function choose(id: string, value?: unknown): Promise<boolean> {
    return act({ type: 'choose', id, value, prompt: link.view?.prompt.id ?? '' })
  }

  /** Runs a call of the API, and shows why if it fails. */
  async function attempt<Answer>(call: () => Promise<Answer>): Promise<Answer | undefined> {
    try {
      refusal.value = null
      return await call()
    } catch (error) {
      refusal.value = {
        key: 'verbatim',
        params: { text: error instanceof Error ? error.message : String(error) },
      }
      forget.start()
      return undefined
    }
  }

  return { refusal, act, choose, attempt }
})

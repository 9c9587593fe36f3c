import { createCoreContext, translate } from '@intlify/core'
import { messages } from '../renderer/locales'
import { phrase, type Translate } from '../renderer/locales/phrase'
import type { Message } from './games/message'
import type { Names } from './night/names'

const context = createCoreContext({ locale: 'en', messages, warnHtmlMessage: false })

/** For an answer that has no page to put a message into words. */
export function worded(message: Message, locale: keyof typeof messages, names: Names = {}): string {
  const inLocale: Translate = (key, blanks, plural) =>
    String(translate(context, key, blanks, { locale, plural }))
  return phrase(message, inLocale, names, locale)
}

/** For the terminal and the control API. */
export function english(message: Message, names: Names = {}): string {
  return worded(message, 'en', names)
}

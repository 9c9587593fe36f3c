import '@fontsource/barlow-semi-condensed/500.css'
import '@fontsource/barlow-semi-condensed/700.css'
import '@fontsource/paytone-one/400.css'
import './theme.css'
import { createPinia } from 'pinia'
import { type Component, createApp, watch } from 'vue'
import { createI18n } from 'vue-i18n'
import { useLink } from '../link/link'
import type { messages } from '../locales'

/** What every page starts from. It imports no words, so that a phone can do with few. */
export function pageApp(root: Component, words: typeof messages) {
  const i18n = createI18n({ legacy: false, locale: 'en', fallbackLocale: 'en', messages: words })
  const app = createApp(root).use(createPinia()).use(i18n)
  const link = useLink()
  // Only on a change: setting `lang`, even to what it is, has the whole page styled and painted anew.
  watch(
    () => link.view?.language ?? 'en',
    (language) => (document.documentElement.lang = i18n.global.locale.value = language),
  )
  return app
}

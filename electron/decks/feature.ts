import type { Feature } from '../feature'
import { RESOURCES } from '../paths'
import { translations } from './built-in'
import { Library } from './library'
import { routes } from './routes'
import { transferRoutes } from './transfer-routes'

export const feature: Feature = (data, supplies) => {
  const library = new Library(data, supplies, translations(RESOURCES))
  return {
    notices: library.notices,
    start(host, logError) {
      host.additions.push({ switchLanguage: (language) => library.setLanguage(language) })
      return { api: transferRoutes(library, host, logError).use(routes(library, host)) }
    },
  }
}

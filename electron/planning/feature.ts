import type { Feature } from '../feature'
import { type Act, BUILT_IN_ORDER } from '../night/plan'
import { Stored } from '../storage/stored'
import { rosterChoices } from './choices'
import { TEMPLATES } from './formats'
import { routes } from './routes'

declare module '../host/view-types' {
  interface Confided {
    /** The built-in one has no name. */
    templates: { name: string | null; order: Act[] }[]
  }
}

export const feature: Feature = (data) => {
  const stored = new Stored(data, TEMPLATES)
  return {
    notices: stored.notices,
    start(host) {
      host.additions.push(rosterChoices(host), {
        confided: () => ({ templates: [{ name: null, order: BUILT_IN_ORDER }, ...stored.value.templates] }),
      })
      return { api: routes(host, stored) }
    },
  }
}

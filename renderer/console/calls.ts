import { askApi, callApi, offerFile } from '../link/api'
import { useActing } from './acting'

/** Calls the routes of the control API that begin with `base`. A refusal is shown, and resolves with nothing. */
export function useCalls(base = '') {
  const { attempt } = useActing()
  return {
    call: (method: string, route = '', body?: Blob | object) =>
      attempt(() => callApi(method, base + route, body)),
    ask: <Answer>(method: string, route = '', body?: object) =>
      attempt(() => askApi<Answer>(method, base + route, body)),
    download: (route: string, name: string) =>
      attempt(async () => offerFile(name, await (await callApi('GET', base + route)).blob())),
  }
}

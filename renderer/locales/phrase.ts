import type { Param } from '../../electron/games/message'
import type { Names } from '../../electron/night/names'

export type Translate = (key: string, blanks: Record<string, string | number>, count: number) => string

/** Puts a message into words. The pages and the host share this, each with its own `translate`. */
export function phrase(param: Param, translate: Translate, names: Names, language = 'en'): string {
  if (typeof param === 'number' && language === 'de') return String(param).replace('.', ',')
  if (typeof param !== 'object') return String(param)
  if ('names' in param) {
    const all = param.names.map((id) => names[id] ?? id)
    return all.length < 2
      ? all.join()
      : new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(all)
  }
  const { key, params = {} } = param
  const blanks = Object.entries(params).map(
    ([name, value]) => [name, phrase(value, translate, names, language)] as const,
  )
  const text = translate(key, Object.fromEntries(blanks), typeof params.count === 'number' ? params.count : 1)
  // Most teams are plurals: the Night Owls’ song.
  const plurals = blanks.map(([, words]) => words).filter((words) => words.endsWith('s'))
  return plurals.reduce((all, plural) => all.replaceAll(`${plural}’s `, () => `${plural}’ `), text)
}

import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity'
import { say } from '../games/message'
import { Refused, requireText } from '../games/prompt'
import { MAX_NAME_LENGTH } from '../night/names'

/** What the English list lacks for a German bar. A bar marks the edge of a word. */
const MORE = ['arschloch', 'fotze', '|hure|', 'hurensohn', 'wichser', 'schlampe', '|fick', 'hitler', '|nazi|']

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu
const SPELLED_OUT = /(?<=(?:^|\P{L})\p{L})[\s._*-]+(?=\p{L}(?:\P{L}|$))/gu
/** Stacked accents spill over their neighbours on the stage. */
const STACKED = /\p{M}{4}/u

let matcher: RegExpMatcher | undefined

function newMatcher(): RegExpMatcher {
  const words = MORE.reduce(
    (all, word) => all.addPhrase((phrase) => phrase.addPattern(parseRawPattern(word))),
    new DataSet<{ originalWord: string }>().addAll(englishDataset),
  )
  return new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers })
}

/** A name from a phone, fit for the big screen, or a refusal. The moderator's own typing is not filtered. */
export function requireDecent(value: string): string {
  const name = requireText(value, MAX_NAME_LENGTH)
  const seen = name.replace(INVISIBLE, '')
  matcher ??= newMatcher()
  const rude = matcher.hasMatch(seen) || matcher.hasMatch(seen.replace(SPELLED_OUT, ''))
  if (rude || !/[\p{L}\p{N}\p{S}]/u.test(seen) || STACKED.test(name))
    throw new Refused(say('phones.refusal.name'))
  return name
}

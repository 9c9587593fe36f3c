/** Rules fold the same pile of cards for every view. */
const foldedBefore = new Map<string, string>()
const FOLDED_KEPT = 5000

/** Reduces a title or term to what a listener would hear: no case, accents, spaces or punctuation. */
export function folded(text: string): string {
  const known = foldedBefore.get(text)
  if (known !== undefined) return known
  if (foldedBefore.size >= FOLDED_KEPT) foldedBefore.clear()
  const plain = text.normalize('NFKD').toLowerCase().replaceAll('&', 'and').replaceAll('ß', 'ss')
  const heard = plain.replace(/[^\p{L}\p{N}]/gu, '') || text.trim()
  foldedBefore.set(text, heard)
  return heard
}

/** One line of typed text: no control characters, no direction overrides, single spaces. */
export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cc}\s\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
}

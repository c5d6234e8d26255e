/** Each costs a condition, so more are not looked at. */
const maxTerms = 10;

/** Quotes make a phrase only if they stand apart, unlike those of `"><img src="x">`. */
const phraseOrWord = /"([^"]+)"(?!\S)|\S+/g;

/** What a report must hold, each anywhere: the words of a search, and its quoted phrases. */
export function termsOf(search: string): string[] {
  const terms = Array.from(search.matchAll(phraseOrWord), ([word, phrase]) => phrase ?? word);
  return terms.slice(0, maxTerms);
}

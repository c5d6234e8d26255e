/** A word of a report, as it is compared and as its author wrote it. */
export interface Word {
  stem: string;
  spelling: string;
}

/** A word, or an identifier such as `getUserById` with the words that it is made of. */
export interface Token {
  whole?: Word;
  words: Word[];
}

/** English and French. In a new program, too few reports exist to show that these say nothing. */
const functionWords = new Set(
  `an and are as at be been but by can could do does for from has have if in into is it its may of on
  or should so such than that the their them then there these they this those to was we were when
  which while will with would you your au aux avec ce ces cette dans de des du elle en est et il je
  la le les leur ne nous ou par peut pour qu que qui sa se ses son sont sur un une vous`.split(
    /\s+/,
  ),
);

/** Anything longer, or in more parts, is a token or an encoded file. */
const longestWord = 64;
const mostParts = 8;

/** The segmenter is slow on long runs, and no clause is as long as this. */
const longestClause = 500;

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
const partOfIdentifier = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;

const fold = (word: string) =>
  word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

/** Takes off the usual endings, so that `validates`, `validated` and `validation` meet. */
const stemOf = (folded: string) =>
  folded
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(?:ing|ed|ion|ly|ment|al)$/, '')
    .replace(/(?<=...)[eiy]+$/, '')
    .replace(/(?<=..)([a-z])\1$/, '$1');

function wordOf(spelling: string): Word[] {
  const folded = fold(spelling);
  const isTooShort = folded.length < 2 && !/\p{sc=Han}/u.test(folded);
  return isTooShort || functionWords.has(folded) ? [] : [{ stem: stemOf(folded), spelling }];
}

function tokenOf(spelling: string): Token {
  const parts = spelling.length > longestWord ? [] : (spelling.match(partOfIdentifier) ?? []);
  if (parts.length < 2) return { words: parts.flatMap(wordOf) };
  return {
    whole: { stem: stemOf(fold(parts.join(''))), spelling },
    words: parts.length > mostParts ? [] : parts.flatMap(wordOf),
  };
}

/** The tokens of a text, in order. A percent-escape separates two, as in `1%20sleep`. */
export function* tokensOf(text: string): Generator<Token> {
  for (const [run] of text.replace(/%[\da-f]{2}/gi, ' ').matchAll(/[\p{L}\p{M}\p{N}_]+/gu)) {
    if (!unspaced.test(run)) yield tokenOf(run);
    else
      for (const { segment } of segmenter.segment(run.slice(0, longestClause)))
        yield tokenOf(segment);
  }
}

import { pieceOf, type Piece } from './pieces';
import type { Press } from './press';

const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Puts a line's Arabic and Hebrew in the order that they are seen in. Lines start at the left. */
export function inVisualOrder({ bidi }: Press, line: Piece[]): Piece[] {
  const whole = line.map(({ text }) => text).join('');
  if (!rightToLeft.test(whole)) return line;

  const embedding = bidi.getEmbeddingLevels(whole, 'ltr');
  const order = bidi.getReorderedIndices(whole, embedding);
  const placed: { piece: Piece; place: number }[] = [];

  let start = 0;
  for (const { text, style, face } of line) {
    for (const word of wordsOf(text, embedding.levels.subarray(start))) {
      // The font reverses whatever is in such a script, even its digits, and nothing else.
      const isBackwards = (embedding.levels[start] ?? 0) % 2 === 1;
      const shown =
        isBackwards === rightToLeft.test(word)
          ? word
          : Array.from(word, (one) => bidi.getMirroredCharacter(one) ?? one)
              .reverse()
              .join('');
      placed.push({ piece: pieceOf(shown, style, face), place: order.indexOf(start) });
      start += word.length;
    }
  }
  return placed.sort((one, other) => one.place - other.place).map(({ piece }) => piece);
}

/** Cuts at each space and each change of direction. */
function* wordsOf(text: string, levels: Uint8Array) {
  let start = 0;
  for (let end = 1; end <= text.length; end++) {
    const isAtSpace = text[end] === ' ' || text[end - 1] === ' ';
    const isInLetter = /[\udc00-\udfff]/.test(text[end] ?? '');
    if (end === text.length || (!isInLetter && (isAtSpace || levels[end] !== levels[start]))) {
      yield text.slice(start, end);
      start = end;
    }
  }
}

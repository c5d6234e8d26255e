import { inVisualOrder } from './direction';
import type { Span } from './look';
import {
  isJapanese,
  joinAlike,
  joinLetters,
  lettersOf,
  piecesOf,
  widthOfAll,
  type Piece,
} from './pieces';
import type { Press } from './press';

export type Line = Piece[];

/** No longer word fits on a line, so it is not worth shaping as a whole. */
const longestWord = 200;

export const lineEnding = /\r\n|\r|\n/;

/** Breaks prose into lines where Unicode allows it, and inside a word that is wider than a line. */
export async function* wrap(press: Press, spans: Span[], width: number): AsyncGenerator<Line> {
  const inJapanese = spans.some(({ text }) => isJapanese(text));
  let line: Line = [];
  let used = 0;

  function endLine() {
    const ended = inVisualOrder(press, joinAlike(line));
    [line, used] = [[], 0];
    return ended;
  }

  for (const paragraph of splitAtLineEndings(spans)) {
    for (const word of wordsOf(press, paragraph)) {
      await press.giveWay();
      const length = word.reduce((sum, { text }) => sum + text.length, 0);
      const pieces = length > longestWord ? undefined : word.flatMap(toPieces);
      const needed = pieces ? widthOfAll(pieces) - trailingSpace(pieces) : Infinity;

      if (pieces && needed <= width) {
        if (used + needed > width) yield endLine();
        line.push(...pieces);
        used += widthOfAll(pieces);
        continue;
      }
      let isFirst = true;
      for await (const part of cutToWidth(press, word, width, used)) {
        if (!isFirst) yield endLine();
        isFirst = false;
        line.push(...part);
        used += widthOfAll(part);
      }
    }
    yield endLine();
  }

  function toPieces(span: Span) {
    return piecesOf(press, span, inJapanese);
  }
}

/** Fills each line to its last letter. The first has `used` of its width taken already. */
export async function* cutToWidth(press: Press, spans: Span[], width: number, used = 0) {
  let line: Line = [];
  let room = width - used;
  for (const span of spans) {
    for (const letter of lettersOf(press, span, isJapanese(span.text))) {
      const sharedPadding = line.at(-1)?.style === letter.style ? (letter.style.padding ?? 0) : 0;
      const isFull = letter.width - 2 * sharedPadding > room || line.length > longestWord;
      if (isFull && room < width) {
        yield joinLetters(line);
        await press.giveWay();
        [line, room] = [[], width - letter.width];
      } else {
        room -= letter.width - 2 * sharedPadding;
      }
      line.push(letter);
    }
  }
  yield joinLetters(line);
}

export async function allLines(press: Press, spans: Span[], width: number) {
  const lines: Line[] = [];
  for await (const line of wrap(press, spans, width)) lines.push(line);
  return lines;
}

function trailingSpace(pieces: Piece[]) {
  const last = pieces.at(-1);
  return last?.text.endsWith(' ') ? last.face.widthOf(' ') * last.style.size : 0;
}

function* splitAtLineEndings(spans: Span[]) {
  let paragraph: Span[] = [];
  for (const { text, style } of spans) {
    for (const [index, part] of text.split(lineEnding).entries()) {
      if (index > 0) {
        yield paragraph;
        paragraph = [];
      }
      if (part) paragraph.push({ text: part, style });
    }
  }
  yield paragraph;
}

/** Each stretch that a line may end after, in the styles that it spans. */
function* wordsOf({ LineBreaker }: Press, spans: Span[]) {
  const breaker = new LineBreaker(spans.map(({ text }) => text).join(''));
  let end = breaker.nextBreak()?.position ?? Infinity;
  let word: Span[] = [];
  let position = 0;

  for (const { text, style } of spans) {
    for (let from = 0; from < text.length;) {
      const part = text.slice(from, from + end - position);
      word.push({ text: part, style });
      from += part.length;
      position += part.length;
      if (position < end) continue;
      yield word;
      word = [];
      end = breaker.nextBreak()?.position ?? Infinity;
    }
  }
  if (word.length > 0) yield word;
}

import type { Face } from './faces';
import { tones, type Span, type Style } from './look';
import type { Press } from './press';

/** Text in one face and one style. */
export interface Piece extends Span {
  face: Face;
  width: number;
}

const emojiPart = String.raw`\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0e|\ufe0f)?`;
const joiningScripts = String.raw`[\p{Script=Arabic}\p{Script=Devanagari}]`;
const accents = String.raw`(?:(?!\p{Default_Ignorable_Code_Point})\p{M}){0,4}`;

/** What a reader takes for one letter. Invisible characters join it only where they are spelling. */
const letters = new RegExp(
  [
    String.raw`\p{Regional_Indicator}{2}`,
    String.raw`[#*0-9]\ufe0f\u20e3`,
    String.raw`${emojiPart}(?:\u200d${emojiPart}){0,3}`,
    String.raw`${joiningScripts}${accents}[\u200c\u200d]?`,
    `.${accents}`,
  ].join('|'),
  'gsu',
);

/** An accent that has no letter left to sit on counts too. */
const invisible = /^[\p{C}\p{M}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const plainAscii = /^[ -~]*$/;

export const isJapanese = (text: string) => /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text);

export const widthOfAll = (pieces: Piece[]) => pieces.reduce((sum, { width }) => sum + width, 0);

export const pieceOf = (text: string, style: Style, face: Face): Piece => ({
  text,
  style,
  face,
  width: face.widthOf(text) * style.size + 2 * (style.padding ?? 0),
});

/** A piece for each letter. One that would leave no mark on the page comes as its code. */
export function* lettersOf(press: Press, { text, style }: Span, inJapanese: boolean) {
  for (const [letter] of text.matchAll(letters)) {
    yield* spell(press, { text: letter, style }, inJapanese);
  }
}

function spell(press: Press, { text, style }: Span, inJapanese: boolean): Piece[] {
  if (text === '\t') return [pieceOf('    ', style, press.faces.main(style))];
  const face = !invisible.test(text) && press.faces.find(text, style, inJapanese);
  if (face) return [pieceOf(text, style, face)];

  const parts = Array.from(text);
  if (parts.length === 1) return [codeOf(press, text, style)];
  return parts.flatMap((part) => spell(press, { text: part, style }, inJapanese));
}

const codeStyles = new WeakMap<Style, Style>();

function codeOf({ faces }: Press, character: string, around: Style) {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const style = codeStyles.get(around) ?? {
    ...tones.warning,
    size: around.size * 0.8,
    isMono: true,
  };
  codeStyles.set(around, style);
  return pieceOf(`[U+${code}]`, style, faces.main(style));
}

/** The fewest pieces that a short span can be set in. */
export function piecesOf(press: Press, span: Span, inJapanese: boolean): Piece[] {
  if (plainAscii.test(span.text)) {
    return [pieceOf(span.text, span.style, press.faces.main(span.style))];
  }
  return joinLetters([...lettersOf(press, span, inJapanese)]);
}

/** Joins neighbours that look alike, and measures them again, since letters shape each other. */
export const joinLetters = (pieces: Piece[]) =>
  joinAlike(pieces).map(({ text, style, face }) => pieceOf(text, style, face));

/** The same for whole words, whose widths add up. */
export function joinAlike(pieces: Piece[]) {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.face === piece.face && last.style === piece.style) {
      last.text += piece.text;
      last.width += piece.width - 2 * (piece.style.padding ?? 0);
    } else {
      joined.push({ ...piece });
    }
  }
  return joined;
}

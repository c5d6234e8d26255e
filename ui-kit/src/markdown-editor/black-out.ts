import type { Format } from './formats';

/** Always as long, since the length of a secret is a clue to it. */
export const blackedOut = '█████';

/** A double click often selects a space too. */
function trimmed(source: string, from: number, to: number) {
  const selected = source.slice(from, to);
  const secret = selected.trim();
  return { secret, start: to - selected.trimStart().length };
}

export const blackOut: Format = (source, from, to) => {
  const { secret, start } = trimmed(source, from, to);
  const caret = start + blackedOut.length;
  return { start, end: start + secret.length, text: blackedOut, selection: [caret, caret] };
};

/** Every occurrence of the selection, in one edit that one undo takes back. */
export const blackOutEverywhere: Format = (source, from, to) => {
  const { secret, start } = trimmed(source, from, to);
  const hide = (text: string) => (secret ? text.replaceAll(secret, blackedOut) : text);
  const upToCaret = hide(source.slice(0, start)) + blackedOut;
  return {
    start: 0,
    end: source.length,
    text: upToCaret + hide(source.slice(start + secret.length)),
    selection: [upToCaret.length, upToCaret.length],
  };
};

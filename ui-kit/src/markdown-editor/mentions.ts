/** As the server reads one: the sign follows no word, as it would in an address. */
const unfinished = /(?<![\p{L}\p{N}_.@/])@([\p{L}\p{M}\p{Nd}&-]*)$/u;

const longestName = 100;
const mostSuggested = 6;

const plain = (name: string) => name.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** The mention that is being typed before the caret, and the names that it may become. */
export function mentionAt(source: string, caret: number, names: readonly string[]) {
  const typed = unfinished.exec(source.slice(Math.max(0, caret - longestName), caret))?.[1];
  if (typed === undefined) return undefined;

  const place = (name: string) => plain(name).indexOf(plain(typed));
  const suggested = names
    .filter((name) => place(name) >= 0)
    .sort((one, other) => place(one) - place(other) || one.localeCompare(other))
    .slice(0, mostSuggested);
  return suggested.length > 0 ? { start: caret - typed.length, end: caret, suggested } : undefined;
}

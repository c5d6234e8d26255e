// Cuts a pasted list into its entries. It judges none of them, and drops only separators.

import { limits } from '../limits';

const lineBreak = /[\t\n\v\f\r\u0085\u2028\u2029]+/;
const blanks = /[\s\u200b\u2060]+/g;
const invisibleBlanks = /[\u200b\u2060\ufeff]/g;
const bullet = /^(?:[•◦▪‣·●■] ?|\* |[-+–—>](?: |$)|\d{1,3}[.)] )/;
const codeFence = /^```[a-z]*$/i;

const quote = `["'\`“”‘’«»]`;
const hasQuote = new RegExp(quote);
const opensQuote = new RegExp(`^\\[? ?${quote}`);
const quoted = new RegExp(`^${quote}(.*)${quote}$`);
const looseQuotes = new RegExp(`^${quote}|${quote}$`, 'g');
const arrayBrackets = new RegExp(`^\\[ ?(?=${quote}|$)|(?<=^|${quote}) ?\\]$`, 'g');

const isTooLong = (entry: string) => entry.length > limits.targetCharacters;

/** An invisible blank inside a word is left for the rules to refuse: it may hide another name. */
const tidyBlanks = (line: string) =>
  line.replace(blanks, (run, at: number) => {
    if (at === 0 || at + run.length === line.length) return '';
    return run.replace(invisibleBlanks, '') === '' ? run : ' ';
  });

const linesOf = (text: string) =>
  text.split(lineBreak).map((line) => tidyBlanks(line).replace(bullet, '').replace(codeFence, ''));

function unwrap(piece: string) {
  if (isTooLong(piece)) return piece;
  const entry = piece.trim().replace(arrayBrackets, '');
  const inner = quoted.exec(entry)?.[1] ?? /^<([^<>]*)>$/.exec(entry)?.[1];
  if (inner !== undefined) return inner.trim();
  // A spreadsheet quotes a cell that holds a list, so an entry may have only one end of the pair.
  const bare = entry.replace(looseQuotes, '');
  return hasQuote.test(bare) || bare.includes(' ') ? entry : bare;
}

const isRange = /^(?:[\d.]+|[\da-f]*:[\da-f:]+)\/\d+$/i;
const startsWithHost =
  /^(?:(?:[\p{L}\d_-]+\.)+\p{L}{2,}|\d+(?:\.\d+){3})(?:[/: "']|$)|^[\da-f]+:[\da-f]*:/iu;

/** Whether the comma or semicolon between these two is part of a URL, as in `/items?ids=1,2`. */
function isInsideUrl(before: string, after: string) {
  if (isTooLong(before) || /^(?: |\*\.|https?:\/\/)/i.test(after)) return false;
  const lastWord = before.slice(before.lastIndexOf(' ') + 1);
  const word = lastWord.replace(/^[^/]*\/\//, '');
  const hasPath = /^[^/?#]+[/?#]./.test(word) && !isRange.test(word);
  if (!hasPath || opensQuote.test(after) || quoted.test(lastWord)) return false;
  return /[?#]/.test(word) || !startsWithHost.test(after);
}

function cellsOf(line: string, separators: ',;' | ';') {
  const cells: string[] = [];
  let start = 0;
  let end = 0;
  for (const { 0: piece, index } of line.matchAll(new RegExp(`[^${separators}]+`, 'g'))) {
    if (end > 0 && isInsideUrl(line.slice(start, end), piece)) cells.pop();
    else start = index;
    end = index + piece.length;
    cells.push(line.slice(start, end));
  }
  return cells.map((cell) => cell.trim());
}

const isAddressLike = (word: string) => !word.includes(' ') && /[^.:][.:]+[^.:]|::/.test(word);
const isFiller = (word: string) => /^(?:and|et|&|\||•|ipv[46]:)$/i.test(word);

/** A sentence stays whole, to be refused once, rather than yield the addresses that it mentions. */
function wordsOf(cell: string) {
  const words = cell
    .replace(/(?<=^| )\*\. /g, '*.')
    .replace(/(?<=\d) ?[-–] ?(?=\d{1,3}(?:\.\d{1,3}){3}(?: |$))/g, '-')
    .split(' ')
    .filter((word) => !isFiller(word))
    .map(unwrap)
    .filter(Boolean);
  const isList = words.filter(isAddressLike).length * 2 > words.length;
  return isList ? words : [unwrap(cell)];
}

const addressesIn = (line: string) => cellsOf(line, ',;').flatMap(wordsOf).filter(Boolean);

/** For addresses, which hold no space: lines, tabs, commas, semicolons and spaces all separate. */
export const splitAddresses = (text: string) => linesOf(text).flatMap(addressesIn);

/** For names, which may hold spaces and commas: those separate only ids, URLs and quoted names. */
export const splitNames = (text: string) =>
  linesOf(text).flatMap((line) => {
    const addresses = addressesIn(line);
    if (addresses.every(isAddressLike)) return addresses;
    const cells = cellsOf(line.replace(/(?<=["”»]) ?, ?(?=["“«]|$)/g, ';'), ';');
    return cells.map(unwrap).filter(Boolean);
  });

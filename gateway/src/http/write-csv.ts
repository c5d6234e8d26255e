import { stringify } from 'csv-stringify/sync';

/** Text that already looks like an escaped formula, and would lose its apostrophe when read back. */
const looksEscaped = /^'+[-=+@\t\r＝＋－＠]/;

/**
 * Rows for a spreadsheet. A cell that one would run as a formula gains an apostrophe. The first rows
 * of a file get a byte order mark, without which Excel misreads accents.
 */
export const writeCsv = (rows: string[][], { isStart = true } = {}) =>
  stringify(rows, {
    bom: isStart,
    cast: { string: (cell) => (looksEscaped.test(cell) ? `'${cell}` : cell) },
    escape_formulas: true,
    quoted: true,
    record_delimiter: 'windows',
  });

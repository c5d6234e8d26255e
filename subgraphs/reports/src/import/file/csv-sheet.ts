import { pipeline, Readable } from 'node:stream';
import { limits } from '@parley/schema';
import { CsvError, parse } from 'csv-parse';
import { dialectOf, filledIn, findLayout } from './csv-layout';
import type { Text } from './decode';
import { Unreadable, type Sheet } from './sheet';

export function csvSheet(text: Text): Sheet {
  const layout = findLayout(text.head);
  if (!layout) throw new Unreadable({ code: 'EMPTY_FILE' });
  const { delimiter, header, row: headerRow } = layout;
  const width = header.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (width > limits.importColumns) throw new Unreadable({ code: 'TOO_MANY_COLUMNS' });

  const columns = namesOf(header.slice(0, width));
  const restore = isParleyExport(columns) ? unescapeFormula : tidy;
  const isHeaderAgain = (cells: string[]) => header.every((name, at) => name === cells[at]);

  async function* rows() {
    for await (const { row, cells } of recordsOf(text, delimiter)) {
      if (row <= headerRow || filledIn(cells).length === 0 || isHeaderAgain(cells)) continue;
      yield { row, cells: cells.map(restore) };
    }
  }
  return { format: 'CSV', encoding: text.encoding, columns, rows };
}

async function* recordsOf(text: Text, delimiter: string) {
  const parser = parse({ ...dialectOf(delimiter), max_record_size: limits.importRowBytes });
  // A failure of either stream reaches the loop through the parser.
  const records: AsyncIterable<string[]> = pipeline(
    Readable.from(refusingEndlessRows(text, delimiter, () => parser.info.records)),
    parser,
    () => undefined,
  );
  let row = 0;
  try {
    for await (const cells of records) yield { row: ++row, cells };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const code = error.code === 'CSV_MAX_RECORD_SIZE' ? 'ROW_TOO_LARGE' : 'UNCLOSED_QUOTE';
    throw new Unreadable({ code, row: parser.info.records + 1 });
  }
}

/** The parser's own limit counts what cells hold, so a row of nothing but separators escapes it. */
async function* refusingEndlessRows(text: Text, delimiter: string, rowsRead: () => number) {
  let row = 0;
  let separators = 0;
  for await (const piece of text.read()) {
    if (rowsRead() > row) [row, separators] = [rowsRead(), 0];
    separators += piece.split(delimiter).length;
    if (separators > limits.importRowBytes)
      throw new Unreadable({ code: 'ROW_TOO_LARGE', row: row + 1 });
    yield piece;
  }
}

function namesOf(header: string[]) {
  const names = new Set<string>();
  for (const [place, cell] of header.entries()) {
    const name = cell
      .replace(/[\s\p{Control}]+/gu, ' ')
      .trim()
      .slice(0, 100)
      .toWellFormed();
    let unique = name || `#${place + 1}`;
    while (names.has(unique)) unique += ` #${place + 1}`;
    names.add(unique);
  }
  return [...names];
}

const isParleyExport = (columns: string[]) =>
  ['proof_of_concept', 'program_id'].every((name) =>
    columns.some((column) => column.toLowerCase() === name),
  );

/** Undoes the apostrophe by which Parley's export keeps a spreadsheet from running a cell. */
const unescapeFormula = (cell: string) => cell.replace(/^'(?='*[-=+@\t\r＝＋－＠])/, '');

/** Several lines keep their indentation, which Markdown reads. */
const tidy = (cell: string) => (/[\r\n]/.test(cell) ? cell.replace(/\r\n?/g, '\n') : cell.trim());

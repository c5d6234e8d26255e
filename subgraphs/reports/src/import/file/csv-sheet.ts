import { limits } from '@parley/schema';
import { filledIn, findLayout } from './csv-layout';
import { recordsOf } from './csv-records';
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
    for await (const { row, cells, isEnded } of recordsOf(text, delimiter)) {
      if (row <= headerRow || filledIn(cells).length === 0 || isHeaderAgain(cells)) continue;
      if (!isEnded && cells.length < width) throw new Unreadable({ code: 'CUT_SHORT', row });
      yield { row, cells: cells.map(restore) };
    }
  }
  return { format: 'CSV', encoding: text.encoding, columns, rows };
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

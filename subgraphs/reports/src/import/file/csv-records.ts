import { pipeline, Readable } from 'node:stream';
import { limits } from '@parley/schema';
import { CsvError, parse, type Info } from 'csv-parse';
import { dialectOf } from './csv-layout';
import type { Text } from './decode';
import { Unreadable } from './sheet';

/** A spreadsheet may save its empty rows, and has no more than this. */
const mostRecords = 2 ** 20;

const rowAt = ({ records, empty_lines }: Info) => records + empty_lines;

/** Each record but the blank lines, numbered as a spreadsheet would. */
export async function* recordsOf(text: Text, delimiter: string) {
  const parser = parse({ ...dialectOf(delimiter), skip_empty_lines: true, info: true, raw: true });
  const failAtNext = (code: 'ROW_TOO_LARGE' | 'UNCLOSED_QUOTE') =>
    new Unreadable({ code, row: rowAt(parser.info) + 1 });

  // The parser's own limit counts what cells hold, so a row of nothing but separators escapes it.
  async function* pieces() {
    let [records, held] = [0, 0];
    for await (const piece of text.read()) {
      if (parser.info.records > records) [records, held] = [parser.info.records, 0];
      held += piece.length;
      if (held > limits.importRowBytes) throw failAtNext('ROW_TOO_LARGE');
      yield piece;
    }
  }

  // A failure of either stream reaches the loop through the parser.
  const parsed: AsyncIterable<{ record: string[]; raw: string; info: Info }> = pipeline(
    Readable.from(pieces()),
    parser,
    () => undefined,
  );
  try {
    for await (const { record: cells, raw, info } of parsed) {
      const row = rowAt(info);
      if (info.records > mostRecords) throw new Unreadable({ code: 'TOO_MANY_ROWS' });
      if (cells.some((cell) => hasSwallowedRows(cell, raw))) {
        throw new Unreadable({ code: 'UNCLOSED_QUOTE', row });
      }
      yield { row, cells, isEnded: /[\r\n]$/.test(raw) };
    }
  } catch (error) {
    throw error instanceof CsvError ? failAtNext('UNCLOSED_QUOTE') : error;
  }
}

/**
 * The parser lets a stray quote pass, as in `5" disk`. So a quote that is never closed runs on to
 * the next, some rows below, and the cell keeps it, though the file didn't write it as two.
 */
const hasSwallowedRows = (cell: string, raw: string) =>
  cell.startsWith('"') && /[\r\n]/.test(cell) && !raw.includes('"""');

import { parse, type Options } from 'csv-parse/sync';
import { isKnownHeader } from './headers';

const delimiters = [',', ';', '\t', '|'];

/** The header is within this many rows of the top. */
const topRows = 50;

export const dialectOf = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
});

export const filledIn = (cells: string[]) => cells.filter((cell) => cell.trim() !== '');

/** The separator and the header's row: those that give the most known headers, then even rows. */
export function findLayout(head: string) {
  const [best] = delimiters
    .flatMap((delimiter) => layoutsWith(head, delimiter))
    .sort(
      (one, other) =>
        other.known - one.known || other.evenCells - one.evenCells || one.row - other.row,
    );
  return best;
}

function layoutsWith(head: string, delimiter: string) {
  // The head may end inside a quoted cell.
  const top = parse(head, { ...dialectOf(delimiter), to: topRows, skip_records_with_error: true });
  return top.flatMap((header, place) => {
    const filled = filledIn(header);
    if (!filled.some((cell) => /[^\s,;|]/.test(cell))) return [];
    const known = new Set(filled.filter(isKnownHeader)).size;
    const asWide = top.slice(place).filter(({ length }) => length === header.length).length;
    return {
      delimiter,
      header,
      row: place + 1,
      // One known word, such as the state `closed`, may be data.
      known: known > 1 ? known : 0,
      evenCells: Math.min(filled.length - 1, 2) * asWide,
    };
  });
}

import { fieldErrorsOf, type ImportField, type Rules } from '@parley/schema';
import type { Mapping } from '../file/headers';
import { Unreadable, type Row } from '../file/sheet';

const quotedCharacters = 60;

/** Made safe to store and to print, whatever it held. */
const quoted = (cell: string) =>
  cell
    .slice(0, quotedCharacters)
    .toWellFormed()
    .replace(/[\p{Control}\p{Format}]/gu, ' ')
    .trim();

export function checked<Value>(rules: Rules<Value>, value: unknown): Value {
  const { success, data, error } = rules.safeParse(value);
  if (success) return data;
  const [{ code, detail } = { code: 'INVALID' as const }] = fieldErrorsOf(error);
  throw new Unreadable({ code: 'INVALID_VALUE', flaw: { code, detail } });
}

/** One row's cells by field. It notes which were used, and where a failure happened. */
export class Cells {
  private readonly unused: Map<string, string>;

  constructor(
    private readonly columns: string[],
    private readonly mapping: Mapping,
    private readonly source: Row,
  ) {
    if (source.cells.slice(columns.length).some((cell) => cell.trim() !== '')) {
      throw new Unreadable({ code: 'TOO_MANY_CELLS', row: source.row });
    }
    this.unused = new Map(columns.map((column, at) => [column, source.cells[at] ?? '']));
  }

  has(field: ImportField) {
    return this.mapping.has(field);
  }

  /** As it is in the file. Empty if no column has that field. */
  peek(field: ImportField) {
    return this.source.cells[this.columns.indexOf(this.mapping.get(field) ?? '')] ?? '';
  }

  /** A cell for which `read` gives undefined stays among the unused. */
  take<Value>(field: ImportField, read: (cell: string) => Value): Value {
    const column = this.mapping.get(field) ?? '';
    const value = this.at(column, this.peek(field), read);
    if (value !== undefined) this.unused.delete(column);
    return value;
  }

  /** The same for a short value, which is trimmed, and may be absent. */
  takeIfAny<Value>(field: ImportField, read: (cell: string) => Value): Value | undefined {
    return this.take(field, (cell) => (cell.trim() === '' ? undefined : read(cell.trim())));
  }

  rest(read: (cell: string) => string) {
    return [...this.unused]
      .filter(([, cell]) => cell.trim() !== '')
      .map(([name, cell]) => ({ name, value: this.at(name, cell, read) }));
  }

  private at<Value>(column: string, cell: string, read: (cell: string) => Value) {
    try {
      return read(cell);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const { row } = this.source;
      throw new Unreadable({ ...error.problem, row, column, value: quoted(cell) });
    }
  }
}

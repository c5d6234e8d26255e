import type { ImportFormat, ImportProblem } from '@parley/schema';

/** Gives a file's bytes from the start, each time that it is called. */
export type OpenFile = () => Promise<AsyncIterable<Buffer>>;

export interface Row {
  row: number;
  cells: string[];
}

/** A file of any format, as a table. Its rows are read as they are needed. */
export interface Sheet {
  format: ImportFormat;
  encoding: string;
  /** No two are the same. */
  columns: string[];
  rows: () => AsyncIterable<Row>;
}

/** Thrown by whatever can't read a file, a row or a cell. Its message has none of their text. */
export class Unreadable extends Error {
  constructor(readonly problem: ImportProblem) {
    super(problem.code);
  }
}

/** A header or a value, without what people vary: case, accents, spaces and punctuation, unless that is all. */
export const plain = (text: string) =>
  text
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '') || text.trim();

/** Turns lists of names, each with commas between, into a look-up by any plain name. */
export function byName<Meaning extends string>(
  meanings: readonly Meaning[],
  names: Record<Meaning, string>,
) {
  return new Map(
    meanings.flatMap((meaning) =>
      names[meaning].split(',').map((name) => [plain(name), meaning] as const),
    ),
  );
}

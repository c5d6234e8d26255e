import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Context } from '@parley/kit';
import { limits, type DateOrder, type ImportOptions, type ImportProblem } from '@parley/schema';
import type { Mapping } from './file/headers';
import { Unreadable, type Sheet } from './file/sheet';
import { Cells } from './row/cells';
import { orderProvenBy } from './row/dates';
import { dateFields, readRow, type ReadReport } from './row/read-row';
import { stateReader } from './row/states';

/** Small, because the built-in database answers nobody else while it writes a batch. */
const batchRows = 50;
const batchCharacters = 200_000;

export interface Batch {
  /** Without those that an earlier row of the file has given. */
  reports: ReadReport[];
  problems: ImportProblem[];
  rowCount: number;
}

/** Day first or month first, if some of the file's dates prove one and none the other. */
export async function deduceDateOrder(sheet: Sheet, mapping: Mapping): Promise<DateOrder | null> {
  const places = dateFields.map((field) => sheet.columns.indexOf(mapping.get(field) ?? ''));
  const proven = new Set<DateOrder | undefined>();
  for await (const { cells } of limited(sheet)) {
    for (const place of places) proven.add(orderProvenBy(cells[place] ?? ''));
  }
  proven.delete(undefined);
  return proven.size === 1 ? ([...proven][0] ?? null) : null;
}

async function* limited(sheet: Sheet) {
  let count = 0;
  for await (const row of sheet.rows()) {
    if (++count > limits.importRows) throw new Unreadable({ code: 'TOO_MANY_ROWS' });
    yield row;
  }
  if (count === 0) throw new Unreadable({ code: 'EMPTY_FILE' });
}

export async function* readReports(
  ctx: Context,
  sheet: Sheet,
  mapping: Mapping,
  { states, dateOrder, timeZone }: ImportOptions,
): AsyncGenerator<Batch> {
  const conventions = {
    ...stateReader(states),
    dateOrder: dateOrder ?? null,
    timeZone: timeZone ?? 'UTC',
    now: ctx.clock.now(),
  };
  const titles = new Map<string, number>();
  let batch: Batch = { reports: [], problems: [], rowCount: 0 };
  let characters = 0;

  for await (const row of limited(sheet)) {
    try {
      const read = readRow(new Cells(sheet.columns, mapping, row), conventions);
      const [title, earlier] = [crc32(read.report.title), titles.get(read.origin.key)];
      if ((earlier ?? title) !== title) throw new Unreadable({ code: 'REPEATED_ID', row: row.row });
      if (earlier === undefined) batch.reports.push(read);
      titles.set(read.origin.key, title);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      batch.problems.push(error.problem);
    }
    batch.rowCount += 1;
    characters += row.cells.reduce((sum, { length }) => sum + length, 0);
    if (batch.rowCount < batchRows && characters < batchCharacters) continue;

    yield batch;
    [batch, characters] = [{ reports: [], problems: [], rowCount: 0 }, 0];
    await setImmediate();
    ctx.stopping?.throwIfAborted();
  }
  yield batch;
}

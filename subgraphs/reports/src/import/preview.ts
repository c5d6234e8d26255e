import type { Context } from '@parley/kit';
import {
  limits,
  type DateOrder,
  type ImportField,
  type ImportFormat,
  type ImportOptions,
  type ImportProblem,
} from '@parley/schema';
import { mapColumns } from './file/headers';
import { openSheet } from './file/open-sheet';
import { Unreadable, type OpenFile } from './file/sheet';
import { deduceDateOrder, readReports } from './read-reports';
import { dateFields, type ReadReport } from './row/read-row';
import { unknownReports } from './unknown-reports';

const sampleSize = 5;

export type SampleReport = ReturnType<typeof sampleOf>;

/** What importing a file would do. It can be imported if it has no problem. */
export interface Preview {
  format?: ImportFormat;
  encoding?: string;
  columns: string[];
  mapping: { field: ImportField; column: string }[];
  /** The one that was chosen, or that the file proves. */
  dateOrder: DateOrder | null;
  rowCount: number;
  newCount: number;
  /** Already in the program, or earlier in the file. */
  skippedCount: number;
  problemCount: number;
  /** The first ones. */
  problems: ImportProblem[];
  unknownStates: string[];
  sample: SampleReport[];
}

function sampleOf({ report, origin }: ReadReport) {
  const { title, status, acceptance, severity, score, submittedAt } = report;
  const { authorName } = origin;
  return {
    title,
    authorName,
    status,
    acceptance,
    severity,
    score,
    submittedAt: submittedAt.toISOString(),
  };
}

interface Listeners {
  /** Hears of every problem, however many there are. */
  onProblem?: (problem: ImportProblem) => void;
  onProgress?: (rows: number) => unknown;
}

/** Reads a whole file, and writes nothing. */
export async function previewFile(
  ctx: Context,
  programId: string,
  open: OpenFile,
  options: ImportOptions,
  { onProblem, onProgress }: Listeners = {},
): Promise<Preview> {
  const preview: Preview = {
    ...{ columns: [], mapping: [], problems: [], unknownStates: [], sample: [] },
    ...{ dateOrder: null, rowCount: 0, newCount: 0, skippedCount: 0, problemCount: 0 },
  };

  function note(problem: ImportProblem) {
    onProblem?.(problem);
    if (++preview.problemCount <= limits.importProblems) preview.problems.push(problem);
    const { unknownStates } = preview;
    const state = problem.code === 'UNKNOWN_STATE' && problem.value;
    if (state && !unknownStates.includes(state) && unknownStates.length < limits.pageSize) {
      unknownStates.push(state);
    }
  }

  try {
    const sheet = await openSheet(open);
    const { format, encoding, columns } = sheet;
    Object.assign(preview, { format, encoding, columns });
    const mapping = mapColumns(columns, options.columns);
    preview.mapping = Array.from(mapping, ([field, column]) => ({ field, column }));
    if (!mapping.has('TITLE')) throw new Unreadable({ code: 'NO_TITLE_COLUMN' });

    if (!mapping.has('SUBMITTED_AT') && dateFields.some((field) => mapping.has(field))) {
      throw new Unreadable({ code: 'NO_SUBMISSION_COLUMN' });
    }

    // This first reading also refuses a file that is too long or cut short, before the slow one.
    const proven = await deduceDateOrder(sheet, mapping);
    const dateOrder = (preview.dateOrder = options.dateOrder ?? proven);

    for await (const batch of readReports(ctx, sheet, mapping, { ...options, dateOrder })) {
      const unknown = await unknownReports(ctx, { programId }, batch.reports);
      batch.problems.forEach(note);
      preview.rowCount += batch.rowCount;
      preview.newCount += unknown.length;
      preview.skippedCount += batch.rowCount - batch.problems.length - unknown.length;
      preview.sample.push(...unknown.slice(0, sampleSize - preview.sample.length).map(sampleOf));
      await onProgress?.(preview.rowCount);
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    note(error.problem);
  }
  return preview;
}

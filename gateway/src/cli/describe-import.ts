import type { Preview } from '@parley/reports';
import type { ImportProblemCode } from '@parley/schema';
import { flagOf } from './import-options';

export const remedies: Partial<Record<ImportProblemCode, string>> = {
  NO_TITLE_COLUMN: 'Name the column with --column title=HEADER.',
  NO_SUBMISSION_COLUMN: 'Name the column with --column submitted-at=HEADER.',
  AMBIGUOUS_DATE: 'Add --date-order day-first, or --date-order month-first.',
  UNKNOWN_STATE: 'Give each state a meaning, as in --state Done=fixed.',
};

export function describePreview({ columns, mapping, dateOrder, sample }: Preview) {
  const others = columns.filter((name) => mapping.every(({ column }) => column !== name));
  return [
    ...mapping.map(({ field, column }) => `${flagOf(field).padEnd(20)}${column}`),
    ...(others.length > 0 ? [`Kept as plain text: ${others.join(', ')}`] : []),
    ...(dateOrder ? [`Dates are read ${flagOf(dateOrder)}.`] : []),
    ...sample.map(({ submittedAt, status, acceptance, severity, score, title }) =>
      [submittedAt, status, acceptance, severity ?? '-', score ?? '-', title].join('  '),
    ),
  ];
}

/** Prints each tenth of a long import. */
export function progressOf(total: number) {
  let shown = 0;
  return (rows: number) => {
    const tenths = Math.floor((10 * rows) / total);
    if (total >= 1_000 && tenths > shown) console.log(`${rows} of ${total} rows`);
    shown = tenths;
  };
}

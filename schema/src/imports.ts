// The words of an import. Values are stored: add, never rename.

import { inMegabytes, limits } from './limits';
import { describeFieldError } from './validation/describe-field-error';
import type { Flaw } from './validation/field-errors';

export const importStatuses = [
  'CHECKING',
  'CHECKED',
  'IMPORTING',
  'DONE',
  'CANCELLED',
  'FAILED',
] as const;
export type ImportStatus = (typeof importStatuses)[number];

export const importFormats = ['CSV', 'HACKERONE'] as const;
export type ImportFormat = (typeof importFormats)[number];

/** What a column can hold. */
export const importFields = [
  'TITLE',
  'DESCRIPTION',
  'PROOF_OF_CONCEPT',
  'REMEDIATION',
  'TARGET',
  'AUTHOR',
  'STATE',
  'VERDICT',
  'SEVERITY',
  'SCORE',
  'CVSS_VECTOR',
  'CWE',
  'VULNERABILITY_TYPE',
  'SUBMITTED_AT',
  'REVIEWED_AT',
  'CLOSED_AT',
  'UPDATED_AT',
  'ID',
  'NUMBER',
  'DUPLICATE_OF',
  'ALIAS',
] as const;
export type ImportField = (typeof importFields)[number];

/** What another tool's word for a state can mean. */
export const importStates = [
  'NEW',
  'IN_REVIEW',
  'TO_FIX',
  'FIXED',
  'WONT_FIX',
  'DUPLICATE',
  'NOT_A_BUG',
  'OUT_OF_SCOPE',
  'INFORMATIVE',
  'SPAM',
  'WITHDRAWN',
  'CLOSED',
] as const;
export type ImportState = (typeof importStates)[number];

export const dateOrders = ['DAY_FIRST', 'MONTH_FIRST'] as const;
export type DateOrder = (typeof dateOrders)[number];

const problemSentences = {
  EMPTY_FILE: 'The file has no reports.',
  NOT_TEXT: 'This is not a text file. Save a spreadsheet as CSV first.',
  MIXED_ENCODING: 'The file is partly UTF-8 and partly not. Save it again as UTF-8.',
  TOO_MANY_ROWS: `An import holds at most ${limits.importRows} reports. Split the file.`,
  TOO_MANY_COLUMNS: `A file has at most ${limits.importColumns} columns.`,
  ROW_TOO_LARGE: `It is over ${inMegabytes(limits.importRowBytes)} MB, or opens a quote that is never closed.`,
  UNCLOSED_QUOTE: 'It opens a quote that is never closed. The file may have been cut short.',
  CUT_SHORT: 'The file ends in the middle of this row. It may have been cut short.',
  INVALID_JSON: 'The JSON is not valid. The file may have been cut short.',
  NOT_A_REPORT: "It is not a report as HackerOne's API gives them.",
  NO_TITLE_COLUMN: 'No column is known to hold the title. Choose one.',
  NO_SUBMISSION_COLUMN:
    'No column is known to hold the submission date, which the other dates need.',
  REPEATED_ID: 'An earlier row has the same id and date, and another title.',
  UNKNOWN_COLUMN: 'The file has no column of this name.',
  TOO_MANY_CELLS:
    'It has more cells than the header. A cell that holds the separator needs quotes.',
  INVALID_VALUE: 'It is not valid.',
  INVALID_DATE:
    'It is not a date that Parley can read. Write it as 2026-03-31 or 2026-03-31 14:05.',
  AMBIGUOUS_DATE: 'Its day and month could be read either way. Say which comes first.',
  FUTURE_DATE: 'It is in the future.',
  BEFORE_SUBMISSION: 'It is before the report was submitted.',
  UNKNOWN_STATE: 'It is not a state that Parley knows. Say what it means.',
  CONFLICTING_VERDICT: "It doesn't go with the report's state.",
  UNKNOWN_SEVERITY: 'It is none of critical, high, medium, low, none, and P1 to P5.',
  INVALID_SCORE: 'It is not a score from 0 to 10, with one decimal at most.',
};

export type ImportProblemCode = keyof typeof problemSentences;

export const importProblemCodes = Object.keys(problemSentences).filter(
  (code): code is ImportProblemCode => code in problemSentences,
);

export interface ImportProblem {
  code: ImportProblemCode;
  /** As a spreadsheet numbers it. In JSON, the report's place in the file. */
  row?: number;
  column?: string;
  /** The start of the cell. */
  value?: string;
  /** What is wrong with an `INVALID_VALUE`. */
  flaw?: Flaw;
}

export function describeImportProblem({ code, row, column, value, flaw }: ImportProblem) {
  const place = [row && `Row ${row}`, column, value && JSON.stringify(value)].filter(Boolean);
  const sentence = flaw ? describeFieldError({ path: 'It', ...flaw }) : problemSentences[code];
  return place.length > 0 ? `${place.join(', ')}: ${sentence}` : sentence;
}

import { isDeepStrictEqual } from 'node:util';
import { contentFields, type ProgramContent } from '@parley/schema';

export const changedFields = (before: ProgramContent, after: ProgramContent) =>
  contentFields.filter((field) => !isDeepStrictEqual(before[field], after[field]));

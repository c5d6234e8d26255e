import { ilike, type Column } from 'drizzle-orm';

/** Whether a column holds this text, in any case. The text is never read as a pattern. */
export const contains = (column: Column, text: string) =>
  ilike(column, `%${text.replaceAll(/[\\%_]/g, '\\$&')}%`);

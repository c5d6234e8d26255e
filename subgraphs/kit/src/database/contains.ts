import { ilike, type Column, type SQL } from 'drizzle-orm';

/** Whether a column holds this text, in any case. The text is never read as a pattern. */
export const contains = (column: Column | SQL, text: string) =>
  ilike(column, `%${text.replaceAll(/[\\%_]/g, '\\$&')}%`);

/** The first ten words of a search. Each costs a condition, so more are not looked at. */
export const searchWords = (search: string | null | undefined) =>
  search?.slice(0, 1000).match(/\S+/g)?.slice(0, 10) ?? [];

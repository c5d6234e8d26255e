import { index, primaryKey, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

/** A row outlives its member's access, and counts only while they are on the program's team. */
export const watchers = reportsSchema.table(
  'watchers',
  { reportId: reportReference(), userId: text().notNull() },
  (table) => [primaryKey({ columns: [table.reportId, table.userId] }), index().on(table.userId)],
);

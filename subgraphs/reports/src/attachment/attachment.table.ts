import { instant, primaryId } from '@parley/kit';
import { index, integer, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const attachments = reportsSchema.table(
  'attachments',
  {
    id: primaryId('att'),
    reportId: reportReference(),
    name: text().notNull(),
    size: integer().notNull(),
    fileKey: text().notNull().unique(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.reportId)],
);

export type AttachmentRow = typeof attachments.$inferSelect;

import { instant, primaryId } from '@parley/kit';
import { text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const comments = reportsSchema.table('comments', {
  id: primaryId('cmt'),
  reportId: reportReference(),
  authorId: text().notNull(),
  body: text().notNull(),
  createdAt: instant().notNull(),
});

export type CommentRow = typeof comments.$inferSelect;

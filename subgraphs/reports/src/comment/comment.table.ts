import { instant, primaryId, safeInt } from '@parley/kit';
import { boolean, index, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const comments = reportsSchema.table(
  'comments',
  {
    id: primaryId('cmt'),
    reportId: reportReference(),
    authorId: text().notNull(),
    body: text().notNull(),
    /** A note, which only the team reads. */
    isInternal: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    editedAt: instant(),
  },
  (table) => [index().on(table.reportId)],
);

export type CommentRow = typeof comments.$inferSelect;

/** The texts that edits have replaced. */
export const commentRevisions = reportsSchema.table(
  'comment_revisions',
  {
    position: safeInt().primaryKey().generatedAlwaysAsIdentity(),
    commentId: text()
      .notNull()
      .references(() => comments.id),
    body: text().notNull(),
    /** When this text was written. */
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.commentId)],
);

import { instant, primaryId, safeInt } from '@parley/kit';
import { acceptances } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { comments } from '../comment/comment.table';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const timelineEntryTypes = [
  'SUBMITTED',
  'COMMENTED',
  'ACCEPTED',
  'REJECTED',
  'REWARDED',
] as const;

export const timelineEntries = reportsSchema.table(
  'timeline_entries',
  {
    id: primaryId('tle'),
    reportId: reportReference(),
    type: text({ enum: timelineEntryTypes }).notNull(),
    actorId: text().notNull(),
    acceptance: text({ enum: acceptances }),
    reason: text(),
    commentId: text().references(() => comments.id),
    createdAt: instant().notNull(),
    /** Entries are written with their report locked, so this is their true order. */
    position: safeInt().generatedAlwaysAsIdentity(),
  },
  (table) => [index().on(table.reportId, table.position)],
);

export type TimelineEntryRow = typeof timelineEntries.$inferSelect;

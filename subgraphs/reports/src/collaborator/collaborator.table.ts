import { instant, primaryId } from '@parley/kit';
import { collaboratorStatuses } from '@parley/schema';
import { boolean, index, integer, text, unique } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const collaborators = reportsSchema.table(
  'collaborators',
  {
    id: primaryId('col'),
    reportId: reportReference(),
    userId: text().notNull(),
    /** A whole percentage. The author has what is left. */
    share: integer().notNull(),
    status: text({ enum: collaboratorStatuses }).notNull(),
    /** Whether the report's disclosure may name them. */
    wantsCredit: boolean().notNull().default(false),
    /** When they were last invited. */
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.reportId, table.userId), index().on(table.userId)],
);

export type CollaboratorRow = typeof collaborators.$inferSelect;

import { instant, primaryId } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { index, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

export const abuseReportStatuses = ['OPEN', 'DISMISSED', 'RESOLVED'] as const;
export type AbuseReportStatus = (typeof abuseReportStatuses)[number];

const userId = () => text().references(() => users.id);

export const abuseReports = accountsSchema.table(
  'abuse_reports',
  {
    id: primaryId('abr'),
    researcherId: userId().notNull(),
    reporterId: userId().notNull(),
    reason: text().notNull(),
    status: text({ enum: abuseReportStatuses }).notNull(),
    createdAt: instant().notNull(),
    closerId: userId(),
    closedAt: instant(),
    note: text(),
  },
  (table) => [
    uniqueIndex()
      .on(table.reporterId, table.researcherId)
      .where(sql`status = 'OPEN'`),
    index().on(table.status, table.createdAt, table.id),
  ],
);

export type AbuseReportRow = typeof abuseReports.$inferSelect;

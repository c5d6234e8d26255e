import { instant, primaryId } from '@parley/kit';
import { integer, text, unique } from 'drizzle-orm/pg-core';
import { reportsSchema } from '../reports.schema';

/** A program without a row has no limit. */
export const intakeLimits = reportsSchema.table('intake_limits', {
  programId: text().primaryKey(),
  openReports: integer(),
  openReportsWithoutValid: integer(),
});

export const bans = reportsSchema.table(
  'bans',
  {
    id: primaryId('ban'),
    programId: text().notNull(),
    userId: text().notNull(),
    reason: text().notNull(),
    createdAt: instant().notNull(),
    endsAt: instant(),
  },
  (table) => [unique().on(table.userId, table.programId)],
);

export type BanRow = typeof bans.$inferSelect;

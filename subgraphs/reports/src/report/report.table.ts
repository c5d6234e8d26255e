import { instant, primaryId } from '@parley/kit';
import { acceptances, reportStatuses, severities } from '@parley/schema';
import { sql } from 'drizzle-orm';
import { index, text } from 'drizzle-orm/pg-core';
import { reportsSchema } from '../reports.schema';

const emptyUntilWritten = () => text().notNull().default('');

export const reports = reportsSchema.table(
  'reports',
  {
    id: primaryId('rpt'),
    programId: text().notNull(),
    /** The version that was in force when it was submitted, and by which it is judged. */
    programVersionId: text(),
    organizationId: text().notNull(),
    authorId: text().notNull(),
    title: emptyUntilWritten(),
    scopeUrl: emptyUntilWritten(),
    abstract: emptyUntilWritten(),
    poc: emptyUntilWritten(),
    remediation: emptyUntilWritten(),
    cvssVector: emptyUntilWritten(),
    severity: text({ enum: severities }),
    status: text({ enum: reportStatuses }).notNull().default('DRAFT'),
    acceptance: text({ enum: acceptances }).notNull().default('NOT_REVIEWED'),
    /** Set while a reward is under way. Only its outcome clears it. */
    rewardAttemptId: text(),
    createdAt: instant().notNull(),
    submittedAt: instant(),
    closedAt: instant(),
    listedAt: instant()
      .notNull()
      .generatedAlwaysAs(sql`coalesce(submitted_at, created_at)`),
  },
  (table) => [
    index().on(table.programId, table.listedAt, table.id),
    index().on(table.authorId, table.listedAt, table.id),
  ],
);

export type ReportRow = typeof reports.$inferSelect;

/** The column by which a table belongs to a report. */
export const reportReference = () =>
  text()
    .notNull()
    .references(() => reports.id);

import { instant, primaryId, safeInt } from '@parley/kit';
import { responseStages, severities } from '@parley/schema';
import { isNotNull, isNull } from 'drizzle-orm';
import { boolean, index, integer, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

/** A program without a row has the default ones. */
export const responseTargets = reportsSchema.table('response_targets', {
  programId: text().primaryKey(),
  firstResponseDays: integer(),
  reviewDays: integer(),
  rewardDays: integer(),
  criticalFixDays: integer(),
  highFixDays: integer(),
  mediumFixDays: integer(),
  lowFixDays: integer(),
  countsBusinessDays: boolean().notNull(),
  timeZone: text().notNull(),
});

/** One for each time that a report enters a stage. Only `setClocks` and reminders write them. */
export const clocks = reportsSchema.table(
  'clocks',
  {
    id: primaryId('clk'),
    reportId: reportReference(),
    programId: text().notNull(),
    stage: text({ enum: responseStages }).notNull(),
    /** For a fix: the severity that its target was chosen by. */
    severity: text({ enum: severities }),
    /** The target as it stood at the start, so that changing it excuses no delay. */
    days: integer(),
    countsBusinessDays: boolean().notNull(),
    timeZone: text().notNull(),
    startedAt: instant().notNull(),
    pausedAt: instant(),
    /** The pauses that have ended, in milliseconds: in all, and as its days are counted. */
    pausedFor: safeInt().notNull(),
    countedPause: safeInt().notNull(),
    /** A pause moves it only once it ends. */
    dueAt: instant(),
    lastReminder: text({ enum: ['DUE_SOON', 'OVERDUE'] }),
    remindAt: instant(),
    stoppedAt: instant(),
    /** False if it stopped with the work undone, as on a withdrawal. */
    isDone: boolean().notNull(),
  },
  (table) => [
    index().on(table.reportId),
    index().on(table.programId, table.stoppedAt),
    index('clocks_open_index').on(table.programId, table.dueAt).where(isNull(table.stoppedAt)),
    index().on(table.remindAt).where(isNotNull(table.remindAt)),
  ],
);

export type ClockRow = typeof clocks.$inferSelect;

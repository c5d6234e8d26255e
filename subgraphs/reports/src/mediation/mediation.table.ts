import { instant, primaryId } from '@parley/kit';
import { mediationSubjects } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const mediationSides = ['RESEARCHER', 'TEAM'] as const;

export const mediations = reportsSchema.table(
  'mediations',
  {
    id: primaryId('med'),
    reportId: reportReference(),
    subject: text({ enum: mediationSubjects }).notNull(),
    context: text().notNull(),
    requesterId: text().notNull(),
    side: text({ enum: mediationSides }).notNull(),
    createdAt: instant().notNull(),
    endsAt: instant().notNull(),
    outcome: text(),
    resolvedAt: instant(),
  },
  (table) => [index().on(table.reportId), index().on(table.createdAt, table.id)],
);

export type MediationRow = typeof mediations.$inferSelect;

import { instant, primaryId } from '@parley/kit';
import { issueStatuses, issueSubjects } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { programs } from '../program/program.table';
import { programsSchema } from '../programs.schema';

export const issues = programsSchema.table(
  'issues',
  {
    id: primaryId('iss'),
    programId: text()
      .notNull()
      .references(() => programs.id),
    reporterId: text().notNull(),
    subject: text({ enum: issueSubjects }).notNull(),
    message: text().notNull(),
    status: text({ enum: issueStatuses }).notNull(),
    createdAt: instant().notNull(),
    handledAt: instant(),
  },
  (table) => [index().on(table.programId, table.status)],
);

export type IssueRow = typeof issues.$inferSelect;

import { instant, primaryId, safeInt } from '@parley/kit';
import { archiveScopes } from '@parley/schema';
import { integer, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

export const archiveStatuses = ['QUEUED', 'RUNNING', 'READY', 'FAILED'] as const;
export type ArchiveStatus = (typeof archiveStatuses)[number];

/** An organization or a user has one at most: asking again replaces it. */
export const archives = accountsSchema.table('archives', {
  id: primaryId('arc'),
  scope: text({ enum: archiveScopes }).notNull(),
  subjectId: text().notNull().unique(),
  requesterId: text()
    .notNull()
    .references(() => users.id),
  status: text({ enum: archiveStatuses }).notNull(),
  attempts: integer().notNull().default(0),
  /** Chosen before the first byte is written, so that no crash leaves a file that no row names. */
  fileKey: text(),
  sectionsDone: integer().notNull().default(0),
  sectionCount: integer().notNull().default(0),
  size: safeInt().notNull().default(0),
  requestedAt: instant().notNull(),
  finishedAt: instant(),
  expiresAt: instant().notNull(),
});

export type ArchiveRow = typeof archives.$inferSelect;

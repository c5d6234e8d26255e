import { instant, safeInt } from '@parley/kit';
import { and, gt, isNotNull, isNull, or } from 'drizzle-orm';
import { pgSchema, smallint, text } from 'drizzle-orm/pg-core';

/**
 * graphile-worker's public view of its queue, which has no payload. It is typed as a table so that
 * it can be paged, and kept out of a `.table.ts` file so that no migration creates it.
 */
export const queuedJobs = pgSchema('graphile_worker').table('jobs', {
  id: safeInt().notNull(),
  task: text('task_identifier').notNull(),
  attempts: smallint().notNull(),
  maxAttempts: smallint().notNull(),
  lastError: text(),
  createdAt: instant().notNull(),
  runAt: instant().notNull(),
  lockedAt: instant(),
});

export type QueuedJobRow = typeof queuedJobs.$inferSelect;

/** A try that ended with its process leaves no error behind. */
export const hasFailed = or(
  isNotNull(queuedJobs.lastError),
  and(gt(queuedJobs.attempts, 0), isNull(queuedJobs.lockedAt)),
);

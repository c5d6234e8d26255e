import { instant } from '@parley/kit';
import { strikeForceStatuses } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

/** Each researcher's latest request. The events hold the history. */
export const strikeForceRequests = accountsSchema.table(
  'strike_force_requests',
  {
    id: text()
      .primaryKey()
      .references(() => users.id),
    status: text({ enum: strikeForceStatuses }).notNull(),
    requestedAt: instant().notNull(),
    decidedAt: instant(),
    /** Why an admin refused the request or removed the member. */
    reason: text(),
  },
  (table) => [index().on(table.status, table.requestedAt, table.id)],
);

export type Request = Omit<typeof strikeForceRequests.$inferSelect, 'requestedAt'> & {
  requestedAt: Date | null;
};

export const neverRequested = (id: string): Request => ({
  id,
  status: 'NOT_REQUESTED',
  requestedAt: null,
  decidedAt: null,
  reason: null,
});

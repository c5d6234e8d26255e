import { instant, primaryId } from '@parley/kit';
import { index, integer, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

export const sessions = accountsSchema.table(
  'sessions',
  {
    id: primaryId('ses'),
    userId: text()
      .notNull()
      .references(() => users.id),
    tokenHash: text().notNull().unique(),
    address: text(),
    userAgent: text(),
    createdAt: instant().notNull(),
    lastSeenAt: instant(),
    expiresAt: instant().notNull(),
    passwordConfirmedAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

export type SessionRow = typeof sessions.$inferSelect;

/** Recent failed sign-ins, with one login, at one account or from one address. */
export const signInFailures = accountsSchema.table('sign_in_failures', {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: instant().notNull(),
});

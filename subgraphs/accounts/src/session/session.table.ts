import { instant, primaryId } from '@parley/kit';
import { index, text } from 'drizzle-orm/pg-core';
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
    lastSeenAt: instant().notNull(),
    expiresAt: instant().notNull(),
    passwordConfirmedAt: instant().notNull(),
    /** The organization whose provider opened it. */
    vouchedBy: text(),
  },
  (table) => [index().on(table.userId)],
);

export type SessionRow = typeof sessions.$inferSelect;

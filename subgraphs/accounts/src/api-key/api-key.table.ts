import { instant, primaryId } from '@parley/kit';
import { apiScopes } from '@parley/schema';
import { sql } from 'drizzle-orm';
import { index, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

/** Revoking a key deletes its row. */
export const apiKeys = accountsSchema.table(
  'api_keys',
  {
    id: primaryId('key'),
    userId: text()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    nameKey: text()
      .notNull()
      .generatedAlwaysAs(sql`lower(name)`),
    redirectUrl: text(),
    scopes: text({ enum: apiScopes }).array().notNull(),
    tokenHash: text().notNull().unique(),
    /** The token's last characters, by which its owner can tell it from their others. */
    tokenEnd: text().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant(),
    lastUsedAt: instant(),
  },
  (table) => [index().on(table.userId)],
);

export type ApiKeyRow = typeof apiKeys.$inferSelect;
